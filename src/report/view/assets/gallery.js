/** @import { Texture } from "../types" */
import { byId, context2d, element, inputById } from "./dom.js";
import { Renderer } from "./renderer.js";

/** A card for each texture. Only those in sight are drawn, so a thousand cost no more than ten. */
export class Gallery {
  /** @type {Map<string, {texture: Texture, item: HTMLElement, canvas: HTMLCanvasElement, buttons: HTMLElement[]}>} */
  #cards = new Map();
  /** @type {Set<string>} */
  #inSight = new Set();
  /** @type {Set<string>} */
  #drawn = new Set();
  #timer = 0;
  #observer = new IntersectionObserver((entries) => {
    for (const { target, isIntersecting } of entries)
      this.#inSight[isIntersecting ? "add" : "delete"](target.getAttribute("data-id") ?? "");
    this.#drawSoon();
  });

  /**
   * @param {(side: number, id: string) => void} onChoose side 0 is A, and 1 is B
   * @param {(texture: Texture) => Promise<ImageData>} thumbnail
   */
  constructor(onChoose, thumbnail) {
    this.onChoose = onChoose;
    this.thumbnail = thumbnail;
    inputById("search").oninput = () => this.#filter();
  }

  /** Keeps the cards that stay, and with them the focus and the scroll position. */
  setTextures(/** @type {Texture[]} */ textures) {
    const earlier = this.#cards;
    this.#cards = new Map(textures.map((texture) => [texture.id, { ...(earlier.get(texture.id) ?? this.#makeCard(texture)), texture }]));
    for (const { item, texture } of this.#cards.values())
      item.className = ["error", "warning"].find((level) => texture.findings.some(({ severity }) => severity === level)) ?? "";
    if ([...earlier.keys()].join() !== [...this.#cards.keys()].join())
      byId("cards").replaceChildren(...[...this.#cards.values()].map(({ item }) => item));
    byId("gallery").hidden = textures.length < 2;
    this.#filter();
  }

  /** Shows which are A and B, and draws the cards again. */
  refresh(/** @type {string[]} */ chosen) {
    for (const [id, { buttons }] of this.#cards)
      buttons.forEach((button, side) => (button.ariaPressed = `${chosen[side] === id}`));
    this.#drawn.clear();
    this.#drawSoon();
  }

  #filter() {
    const wanted = inputById("search").value.toLowerCase();
    for (const { item, texture } of this.#cards.values()) item.hidden = !texture.name.toLowerCase().includes(wanted);
  }

  #makeCard(/** @type {Texture} */ { id, name }) {
    const canvas = element("canvas", { width: Renderer.thumbnailSize, height: Renderer.thumbnailSize });
    const words = name.split(/(?<=_)/).flatMap((word) => [word, element("wbr")]);
    const buttons = [
      element("button", { className: "card", title: name }, canvas, element("span", { className: "name" }, ...words)),
      element("button", { className: "compare", title: "Compare with this", ariaLabel: `Compare with ${name}` }, "B"),
    ];
    buttons.forEach((button, side) => (button.onclick = () => this.onChoose(side, id)));
    const item = element("li", {}, ...buttons);
    item.dataset.id = id;
    this.#observer.observe(item);
    return { item, canvas, buttons };
  }

  /** After a pause, so that the main picture always comes first. */
  #drawSoon() {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(async () => {
      for (const id of this.#inSight) {
        const card = this.#cards.get(id);
        if (!card || this.#drawn.has(id)) continue;
        this.#drawn.add(id);
        context2d(card.canvas).putImageData(await this.thumbnail(card.texture), 0, 0);
      }
    }, 80);
  }
}
