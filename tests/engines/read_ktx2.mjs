// Usage: read_ktx2.mjs FILE. Prints what ktx-parse finds: a line of facts, then the RGBA values.

import { readFileSync } from "node:fs";
import process from "node:process";
import { read } from "ktx-parse";
import { DataUtils } from "three";

const file = read(new Uint8Array(readFileSync(process.argv[2])));
const { buffer } = file.levels[0].levelData.slice();
const bytes = () => Array.from(new Uint8Array(buffer), (code) => code / 255);
/** @type {Record<number, () => number[]>} */
const readers = {
    37: bytes,
    43: bytes,
    91: () => Array.from(new Uint16Array(buffer), (code) => code / 65535),
    97: () => Array.from(new Uint16Array(buffer), DataUtils.fromHalfFloat),
    109: () => Array.from(new Float32Array(buffer)),
};
const [{ transferFunction, samples }] = file.dataFormatDescriptor;
const facts = `${file.pixelWidth}x${file.pixelHeight} format ${file.vkFormat} ` +
    `transfer ${transferFunction} bits ${samples.map((sample) => sample.bitLength + 1)} ` +
    `${file.keyValue.KTXorientation}`;
process.stdout.write([facts, ...readers[file.vkFormat]()].join("\n"));
