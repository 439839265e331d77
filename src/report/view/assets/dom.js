/** @type {(id: string) => HTMLElement} */
export const byId = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

/** @type {(id: string) => HTMLInputElement} */
export const inputById = (id) => /** @type {HTMLInputElement} */ (byId(id));

/**
 * Strings among the children become text, so nothing that a user wrote is ever read as markup.
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Partial<HTMLElementTagNameMap[Tag]>} properties
 * @param {(Node | string)[]} children
 * @returns {HTMLElementTagNameMap[Tag]}
 */
export function element(tag, properties = {}, ...children) {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return made;
}

/** @type {(canvas: HTMLCanvasElement) => CanvasRenderingContext2D} */
export const context2d = (canvas) => /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));

/** @type {(name: string) => HTMLInputElement[]} */
export const radios = (name) => /** @type {HTMLInputElement[]} */ ([...document.getElementsByName(name)]);

/** @type {(channels: Iterable<number>) => string} */
export const hexColor = (channels) =>
  `#${[...channels].map((value) => Math.round(value * 255).toString(16).padStart(2, "0")).join("")}`;

/** @type {Record<string, [number, number] | undefined>} Right and down. */
export const arrowSteps = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };
