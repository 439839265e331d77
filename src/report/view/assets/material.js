/** @import { Filter, Material, Model, Packed, PageData, Param, Pixels, Reading, Texture, Workflow, Wrap } from "../types" */

/** @type {(value: number) => number} */
export const srgbToLinear = (value) => (value <= 0.04045 ? value / 12.92 : ((value + 0.055) / 1.055) ** 2.4);

/** @type {(value: number) => number} */
export const linearToSrgb = (value) => (value <= 0.0031308 ? value * 12.92 : 1.055 * value ** (1 / 2.4) - 0.055);

/** @type {(packed: Packed) => Promise<Pixels>} */
async function unpack({ width, height, channels, depth, bytes }) {
  const text = atob(bytes);
  const deflated = new Uint8Array(text.length).map((_, i) => text.charCodeAt(i));
  const stream = new Blob([deflated]).stream().pipeThrough(new DecompressionStream("deflate"));
  const buffer = await new Response(stream).arrayBuffer();
  const raw = new Uint8Array(buffer);
  const rowBytes = raw.length / height;
  for (let i = rowBytes; i < raw.length; ++i) raw[i] += raw[i - rowBytes];

  const stored = depth === "8" ? raw : depth === "16" ? new Uint16Array(buffer) : new Float32Array(buffer);
  const largest = depth === "8" ? 255 : depth === "16" ? 65535 : 1;
  const values = new Float32Array(width * height * 4).fill(1);
  for (let texel = 0; texel < width * height; ++texel)
    for (let i = 0; i < channels; ++i) values[texel * 4 + i] = stored[texel * channels + i] / largest;
  return { width, height, values };
}

/** Keeps the values that were used last, so that a long session does not fill the memory. */
export class Recent {
  /** @type {Map<string, any>} */
  #values = new Map();

  constructor(/** @type {(value: any) => void} */ release = () => {}) {
    this.release = release;
  }

  /** @type {<Value>(key: string, make: () => Value) => Value} */
  get(key, make) {
    const value = this.#values.get(key) ?? make();
    this.#values.delete(key);
    this.#values.set(key, value);
    if (this.#values.size > 48) {
      const [[oldKey, oldValue]] = this.#values;
      this.#values.delete(oldKey);
      this.release(oldValue);
    }
    return value;
  }
}

const unpacked = new Recent();

/** What the user has chosen. An empty string leaves it to the texture and its model. */
export class Switches {
  model = "";
  /** @type {Workflow} */
  workflow = "linear";
  /** @type {Wrap | ""} */
  wrap = "";
  /** @type {Filter | ""} */
  filter = "";
  source = "intended";
  /** @type {Map<string, number[]>} A swatch's value is sRGB. */
  values = new Map();

  /** As its control shows it. Models share a value where name and kind agree. */
  shownValue(/** @type {Param} */ param) {
    const given = param[param.kind === "swatch" ? "gamma" : this.workflow];
    return this.values.get(`${param.kind} ${param.name}`) ?? given;
  }

  setValue(/** @type {Param} */ param, /** @type {number[]} */ value) {
    this.values.set(`${param.kind} ${param.name}`, value);
  }

  /** @type {(param: Param) => number[]} */
  #uniformValue(param) {
    const value = this.shownValue(param);
    if (param.kind === "number") return value.slice(0, 1);
    const decodes = param.kind === "swatch" && this.workflow === "linear";
    return value.map((part, i) => (decodes && i < 3 ? srgbToLinear(part) : part));
  }

  /** @type {(data: PageData, texture: Texture) => Promise<Material>} */
  async material(data, texture) {
    const pixels = (/** @type {string} */ key) =>
      unpacked.get(key, () => unpack(/** @type {Packed} */ (data.shared[key])));
    const reading = /** @type {Reading} */ (data.shared[texture.readings[data.menu.indexOf(this.model) + 1]]);
    const model = /** @type {Model} */ (data.shared[reading.model]);
    const imported = this.source === "imported" ? texture.imported : undefined;
    const given = reading.sampler && (imported?.sampler ?? reading.sampler);
    const levels = imported?.levels ?? [texture.pixels];
    return {
      texture,
      model,
      sampler: given && {
        wrapU: this.wrap || given.wrapU,
        wrapV: this.wrap || given.wrapV,
        filter: this.filter || given.filter,
        trilinear: given.trilinear,
        decode: given.decode && this.workflow === "linear",
      },
      gamma: this.workflow === "gamma",
      values: model.params.map((param) => [param.uniform, this.#uniformValue(param)]),
      levelsKey: levels.join(),
      levels: await Promise.all(levels.map(pixels)),
    };
  }
}
