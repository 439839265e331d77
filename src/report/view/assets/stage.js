/** @import { Camera, Vec3 } from "../types" */
import { arrowSteps, byId } from "./dom.js";
import { turned, unit } from "./shapes.js";

/** The light and the camera, and the gestures and keys that move them. @implements {Camera} */
export class Stage {
  canvas = /** @type {HTMLCanvasElement} */ (byId("canvas"));
  shape = "sphere";
  drag = "light";
  /** @type {Vec3} */
  light = [0, 0, 1];
  /** @type {Vec3[]} */
  axes = [];
  zoom = 1;
  /** @type {[number, number] | undefined} In the canvas's pixels, from its lower left corner. */
  pointer;

  /**
   * @param {() => void} onMove
   * @param {() => void} onPoint
   * @param {() => number} radius of the ball, in the canvas's pixels
   */
  constructor(onMove, onPoint, radius) {
    const { canvas } = this;
    canvas.oncontextmenu = (event) => event.preventDefault();
    canvas.onpointerdown = canvas.onpointermove = (event) => {
      if (event.type === "pointerdown") canvas.setPointerCapture(event.pointerId);
      const earlier = this.pointer;
      const [x, y] = (this.pointer = this.#pixelAt(event));
      if (!canvas.hasPointerCapture(event.pointerId)) return onPoint();
      if (this.drag === "light" && event.buttons === 1 && !event.shiftKey)
        this.#aim((x - canvas.width / 2) / radius(), (y - canvas.height / 2) / radius());
      else if (earlier) this.#orbit((x - earlier[0]) / radius(), (earlier[1] - y) / radius());
      onMove();
    };
    canvas.onpointerleave = () => {
      this.pointer = undefined;
      onPoint();
    };
    canvas.onwheel = (event) => {
      event.preventDefault();
      this.#magnify(Math.exp(-Math.sign(event.deltaY) * Math.min(Math.abs(event.deltaY) / 400, 0.15)));
      onMove();
    };
    canvas.onkeydown = (event) => {
      if (event.ctrlKey || event.metaKey || event.altKey || !this.#press(event)) return;
      event.preventDefault();
      onMove();
    };
    new ResizeObserver(onMove).observe(byId("stage"));
  }

  reset(/** @type {Vec3} */ light) {
    this.light = unit(light);
    this.axes = [[1, 0, 0], [0, 1, 0], [0, 0, 1]];
    this.zoom = 1;
  }

  /** Gives the canvas the screen's own pixels, in even numbers, so that the ball is centred. */
  fit() {
    const { clientWidth, clientHeight } = byId("stage");
    const [width, height] = [clientWidth, clientHeight].map((side) => 2 * Math.max(Math.floor((side * devicePixelRatio) / 2), 1));
    if (width !== this.canvas.width || height !== this.canvas.height) Object.assign(this.canvas, { width, height });
    Object.assign(this.canvas.style, { width: `${width / devicePixelRatio}px`, height: `${height / devicePixelRatio}px` });
  }

  /** @type {(event: PointerEvent) => [number, number]} */
  #pixelAt({ offsetX, offsetY }) {
    return [Math.floor(offsetX * devicePixelRatio), this.canvas.height - 1 - Math.floor(offsetY * devicePixelRatio)];
  }

  /** The light hits the ball under the pointer, and goes round the back as that leaves the ball. */
  #aim(/** @type {number} */ x, /** @type {number} */ y) {
    const distance = Math.max(Math.hypot(x, y), 1e-9);
    const angle = distance <= 1 ? Math.asin(distance) : Math.min(distance - 0.5, 1) * Math.PI;
    this.light = [(Math.sin(angle) * x) / distance, (Math.sin(angle) * y) / distance, Math.cos(angle)];
  }

  /** The light stays where it is in the world. */
  #orbit(/** @type {number} */ yaw, /** @type {number} */ pitch) {
    [this.light, ...this.axes] = [this.light, ...this.axes].map((vector) => turned(vector, yaw, pitch));
  }

  #magnify(/** @type {number} */ factor) {
    this.zoom = Math.min(Math.max(this.zoom * factor, 0.1), 8);
  }

  /** Returns whether the key means anything here. */
  #press(/** @type {KeyboardEvent} */ { key, shiftKey }) {
    const [yaw, pitch] = (arrowSteps[key] ?? []).map((step) => (step * Math.PI) / 36);
    if (key === "+" || key === "=" || key === "-") this.#magnify(key === "-" ? 1 / 1.2 : 1.2);
    else if (yaw === undefined) return false;
    else if (shiftKey || this.drag === "orbit") this.#orbit(yaw, pitch);
    else this.light = turned(this.light, yaw, pitch);
    return true;
  }
}
