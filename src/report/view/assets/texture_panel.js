/** @import { Material, Probe, Reach, Region } from "../types" */
import { arrowSteps, context2d, element, hexColor } from "./dom.js";
import { linearToSrgb } from "./material.js";

/** A texture with its unread parts hatched, the texel in question, and check's findings. */
export class TexturePanel {
  #name = element("span", { className: "name" });
  #format = element("span", { className: "quiet" });
  #colors = element("canvas");
  #hatch = element("canvas");
  #marker = element("div", { className: "marker", hidden: true });
  #picture = element("div", { className: "picture", tabIndex: 0, role: "application" });
  #readout = element("output");
  #findings = element("ul", { className: "findings" });
  root = element("section", {}, element("h2", {}, this.#name, this.#format), this.#picture, this.#readout, this.#findings);

  /** @type {Material | undefined} */
  #material;
  #painted = "";
  #summary = "";
  #cursor = [0, 0];

  /** @param {(region: Region | undefined) => void} onMark called as the user points at texels */
  constructor(onMark) {
    this.#picture.append(this.#colors, this.#hatch, this.#marker);
    this.#picture.ariaLabel = "The texture. Arrow keys pick a texel, which is marked on the object.";
    this.#picture.onpointermove = (event) => {
      const box = this.#picture.getBoundingClientRect();
      const { width, height } = this.#colors;
      onMark(this.#pick(((event.clientX - box.left) / box.width) * width, ((event.clientY - box.top) / box.height) * height));
    };
    this.#picture.onkeydown = (event) => {
      const step = arrowSteps[event.key];
      if (!step) return;
      event.preventDefault();
      const stride = event.shiftKey ? 16 : 1;
      onMark(this.#pick(this.#cursor[0] + step[0] * stride, this.#cursor[1] + step[1] * stride));
    };
    this.#picture.onpointerleave = this.#picture.onblur = () => {
      this.point(undefined);
      onMark(undefined);
    };
  }

  /** @type {(material: Material, title: string, reach: Reach | undefined) => void} */
  show(material, title, reach) {
    const { texture, levels, levelsKey } = material;
    const { width, height } = levels[0];
    this.#material = material;
    this.#name.textContent = title;
    this.#format.textContent = `${width}×${height} · ${texture.depth.replace(/\d$/, "$&-bit")} · ${texture.encoding}`;
    const unread = Math.round(100 * (1 - (reach?.share ?? 0)));
    this.#summary = !reach ? "the model reads no texture"
      : reach.share === 1 ? "the model reads all of it"
      : `hatched: ${unread || "under 1"}% unread`;
    this.point(undefined);
    this.#findings.replaceChildren(
      ...texture.findings.map(({ severity, rule, message }) =>
        element("li", { className: severity }, element("b", {}, `${severity} · ${rule}`), message)),
    );
    const key = `${levelsKey} ${texture.encoding}`;
    if (key !== this.#painted) this.#paint(material);
    this.#painted = key;
    this.#drawHatching(reach);
  }

  /** Marks a texel. */
  point(/** @type {Omit<Probe, "degrees"> & Partial<Probe> | undefined} */ probe) {
    this.#marker.hidden = !probe;
    this.#readout.value = this.#summary;
    if (!probe || !this.#material) return;
    const { width, height, values } = this.#material.levels[0];
    const { column, row, degrees } = probe;
    const anyRow = this.#material.texture.kind === "1d";
    Object.assign(this.#marker.style, {
      left: `${(100 * (column + 0.5)) / width}%`,
      top: `${anyRow ? 50 : (100 * (row + 0.5)) / height}%`,
      width: `${100 / width}%`,
      height: `${anyRow ? 100 : 100 / height}%`,
    });
    const rgb = values.subarray(4 * (row * width + column)).subarray(0, 3);
    const value = this.#material.texture.depth === "8" ? hexColor(rgb) : [...rgb].map((part) => part.toFixed(2)).join(" ");
    this.#readout.value = `texel ${column}, ${row}  ${value}${degrees === undefined ? "" : `  at ${degrees.toFixed(0)}°`}`;
  }

  /**
   * An axis that the colours do not change along is marked whole, and so is an atlas's band.
   * @type {(x: number, y: number) => Region | undefined}
   */
  #pick(x, y) {
    if (!this.#material) return undefined;
    const { width, height } = this.#colors;
    const { kind, rows } = this.#material.texture;
    const column = Math.min(Math.max(Math.floor(x), 0), width - 1);
    const row = Math.min(Math.max(Math.floor(y), 0), height - 1);
    this.#cursor = [column, row];
    this.point({ column, row });
    const across = kind === "1d-vertical" || kind === "flat" ? 1 : width;
    const down = kind === "1d" || kind === "flat" ? 1 : kind === "atlas" ? rows : height;
    const least = kind === "2d" ? 0.012 : 0;
    return [
      (Math.floor((column * across) / width) + 0.5) / across,
      1 - (Math.floor((row * down) / height) + 0.5) / down,
      Math.max(0.5 / across, least) + 1e-6,
      Math.max(0.5 / down, least) + 1e-6,
    ];
  }

  #paint(/** @type {Material} */ { texture, levels: [pixels] }) {
    const aspect = texture.kind === "1d" || texture.kind === "flat" ? 5 : texture.kind === "atlas" ? 2 : 1;
    Object.assign(this.#picture.style, { aspectRatio: aspect, maxWidth: `${aspect * 248}px` });
    const shown = texture.encoding === "linear" ? linearToSrgb : Number;
    const image = new ImageData(pixels.width, pixels.height);
    pixels.values.forEach((value, i) => (image.data[i] = i % 4 === 3 ? 255 : 255 * shown(value)));
    context2d(Object.assign(this.#colors, { width: image.width, height: image.height })).putImageData(image, 0, 0);
    Object.assign(this.#hatch, { width: 600, height: Math.round(600 / aspect) });
  }

  #drawHatching(/** @type {Reach | undefined} */ reach) {
    const { width, height } = this.#hatch;
    const context = context2d(Object.assign(this.#hatch, { width })); // which clears it
    context.fillStyle = "#1c1c1c70";
    context.fillRect(0, 0, width, height);
    for (const [offset, color] of /** @type {const} */ ([[0, "#000a"], [3, "#fff5"]])) {
      context.beginPath();
      for (let x = offset; x < width + height; x += 18) {
        context.moveTo(x, 0);
        context.lineTo(x - height, height);
      }
      Object.assign(context, { strokeStyle: color, lineWidth: 2 }).stroke();
    }
    if (!reach) return;
    const read = element("canvas", { width: reach.mask.width, height: reach.mask.height });
    context2d(read).putImageData(reach.mask, 0, 0);
    Object.assign(context, { globalCompositeOperation: "destination-out", imageSmoothingEnabled: false });
    context.drawImage(read, 0, 0, width, height);
  }
}
