// Usage: validate_schema.mjs preset|model|rampkit FILE... Prints "valid" or the faults, a line each.

import { readFileSync } from "node:fs";
import process from "node:process";
import { URL } from "node:url";
import { Ajv } from "ajv";
import { parse } from "yaml";

const ajv = new Ajv({ allowUnionTypes: true });
for (const name of ["preset", "model", "rampkit"]) {
    const file = new URL(`../../docs/schemas/${name}.schema.json`, import.meta.url);
    ajv.addSchema(JSON.parse(readFileSync(file, "utf8")), `${name}.schema.json`);
}
const [kind, ...files] = process.argv.slice(2);
for (const file of files) {
    const document = parse(readFileSync(file, "utf8"), { merge: true });
    const valid = ajv.validate(`${kind}.schema.json`, document);
    process.stdout.write(`${valid ? "valid" : ajv.errorsText()}\n`);
}
