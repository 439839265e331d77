/** @import { Material, PageData, Region } from "../types" */
import { byId, element, inputById, radios } from "./dom.js";
import { followFeed } from "./feed.js";
import { Gallery } from "./gallery.js";
import { Switches } from "./material.js";
import { paramControls } from "./params.js";
import { Renderer } from "./renderer.js";
import { Stage } from "./stage.js";
import { TexturePanel } from "./texture_panel.js";

function showErrors(/** @type {string[]} */ messages) {
  Object.assign(byId("errors"), { hidden: messages.length === 0, textContent: messages.join("\n\n") });
}

class Viewer {
  #data;
  #switches = new Switches();
  /** @type {Stage} */
  #stage = new Stage(() => this.#drawSoon(), () => this.#point(), () => this.#renderer.radius(this.#stage));
  #renderer = new Renderer(this.#stage.canvas);
  #panels = [0, 1].map(() => new TexturePanel((region) => this.#mark(region)));
  #gallery = new Gallery(
    (side, id) => this.#choose(side, id),
    async (texture) => {
      const material = await this.#switches.material(this.#data, texture);
      return this.#renderer.thumbnail(material, { ...this.#stage, shape: "sphere" });
    },
  );
  /** The ids of A and B. They outlast a file that is gone for a moment while it is saved. */
  #chosen = ["", ""];
  /** @type {Material[]} */
  #materials = [];
  /** @type {Region | undefined} */
  #marked;
  #controlsKey = "";
  #updates = 0;
  #frame = 0;

  constructor(/** @type {PageData} */ data) {
    this.#data = data;
    Object.assign(this.#switches, { workflow: data.workflow, source: data.asImported ? "imported" : "intended" });
    this.#stage.reset(data.light);
    if (data.textures.length === 2) this.#chosen[1] = data.textures[1].id;
    byId("textures").append(...this.#panels.map(({ root }) => root));
    byId("model").append(element("option", { value: "" }), ...data.menu.map((name) => element("option", {}, name)));
    this.#connectControls();
    this.load(data);
  }

  /** Leaves the light, the camera and the switches as they are. */
  load(/** @type {PageData} */ data) {
    this.#data = data;
    showErrors(data.errors);
    this.#gallery.setTextures(data.textures);
    this.#update();
  }

  #connectControls() {
    for (const [owner, names] of /** @type {[any, string[]][]} */ ([
      [this.#stage, ["shape", "drag"]],
      [this.#switches, ["workflow", "wrap", "filter", "source"]],
    ]))
      for (const radio of names.flatMap(radios)) {
        radio.checked = owner[radio.name] === radio.value;
        radio.onchange = () => {
          owner[radio.name] = radio.value;
          this.#update();
        };
      }
    byId("model").onchange = () => {
      this.#switches.model = inputById("model").value;
      this.#update();
    };
    byId("reset-params").onclick = () => {
      this.#switches.values.clear();
      this.#controlsKey = "";
      this.#update();
    };
    byId("reset-view").onclick = () => {
      this.#stage.reset(this.#data.light);
      this.#drawSoon();
    };
    byId("wipe-at").oninput = () => this.#drawSoon();
    // Without preventDefault, the browser never gives a lost context back.
    this.#stage.canvas.addEventListener("webglcontextlost", (event) => event.preventDefault());
    this.#stage.canvas.addEventListener("webglcontextrestored", () => {
      this.#renderer = new Renderer(this.#stage.canvas);
      this.#drawSoon();
    });
    document.onkeydown = (event) => this.#press(event);
  }

  #press(/** @type {KeyboardEvent} */ { key, target, ctrlKey, metaKey, altKey }) {
    const isTyping = target instanceof Element && target.matches("select, [type=number], [type=search]");
    if (isTyping || ctrlKey || metaKey || altKey) return;
    if (key === "0") byId("reset-view").click();
    if (/^[123]$/.test(key)) radios("shape")[Number(key) - 1].click();
    const { textures } = this.#data;
    const index = textures.findIndex(({ id }) => id === this.#materials[0]?.texture.id);
    const next = key === "]" ? textures[index + 1] : key === "[" ? textures[index - 1] : undefined;
    if (next) this.#choose(0, next.id);
  }

  #choose(/** @type {number} */ side, /** @type {string} */ id) {
    this.#chosen[side] = side === 1 && this.#chosen[1] === id ? "" : id;
    this.#update();
  }

  #mark(/** @type {Region | undefined} */ region) {
    this.#marked = region;
    this.#drawSoon();
  }

  async #update() {
    const data = this.#data;
    const [a = data.textures[0], b] = this.#chosen.map((chosen) => data.textures.find(({ id }) => id === chosen));
    const update = ++this.#updates;
    document.body.ariaBusy = "true";
    const materials = await Promise.all([a, b].flatMap((texture) => (texture ? this.#switches.material(data, texture) : [])));
    if (update !== this.#updates) return;
    this.#materials = materials;
    this.#chosen[0] ||= a?.id ?? "";
    byId("wipe").hidden = materials.length < 2;
    this.#panels.forEach((panel, side) => {
      const material = materials[side];
      panel.root.hidden = !material;
      if (!material) return;
      const title = materials.length > 1 ? `${"AB"[side]} · ${material.texture.name}` : "Texture";
      byId(side === 0 ? "wipe-a" : "wipe-b").textContent = title;
      panel.show(material, title, this.#renderer.reach(material));
    });
    if (a) this.#describe(materials);
    this.#draw();
    document.body.ariaBusy = "false";
    document.body.dataset.revision = data.revision;
  }

  #describe(/** @type {Material[]} */ materials) {
    const [{ texture, model }] = materials;
    document.title = `${texture.name} · rampkit`;
    byId("title").textContent = texture.name;
    byId("description").textContent = texture.description;
    byId("model").children[0].textContent =
      this.#switches.model ? "The texture's own" : `${model.name} (${texture.modelAssumed ? "assumed" : "its own"})`;
    byId("model-description").textContent = model.description;
    radios("source")[1].disabled = materials.every((material) => !material.texture.imported);
    byId("import-note").textContent =
      texture.imported ? `As imported: ${texture.imported.note}.` : "No import settings lie beside this texture.";
    byId("reset-params").hidden = this.#switches.values.size === 0;

    // Making the controls anew would end a drag on one of them.
    const key = JSON.stringify([materials.map((material) => [material.model.params, material.texture.rows]), this.#switches.workflow]);
    if (key === this.#controlsKey) return;
    this.#controlsKey = key;
    const controls = new Map();
    for (const material of materials)
      for (const param of material.model.params.filter(({ name }) => !controls.has(name))) {
        const value = this.#switches.shownValue(param);
        controls.set(param.name, paramControls(param, value, material.texture.rows, (changed) => {
          this.#switches.setValue(param, changed);
          this.#update();
        }));
      }
    byId("params").replaceChildren(...[...controls.values()].flat());
  }

  /** The share of the width that shows A. */
  get #wipe() {
    return this.#materials.length > 1 ? inputById("wipe-at").valueAsNumber : 1;
  }

  #drawSoon() {
    this.#frame ||= requestAnimationFrame(() => this.#draw());
  }

  #draw() {
    cancelAnimationFrame(this.#frame);
    this.#frame = 0;
    this.#stage.fit();
    const edges = [0, this.#wipe, 1];
    this.#materials.forEach((material, side) =>
      this.#renderer.draw(material, this.#stage, this.#marked, edges[side], edges[side + 1]));
    byId("wipe-line").style.left = `${100 * this.#wipe}%`;
    byId("light").textContent = `--light ${this.#stage.light.map((part) => Number(part.toFixed(3))).join()}`;
    if (this.#stage.pointer) this.#point();
    this.#gallery.refresh(this.#materials.map(({ texture }) => texture.id));
  }

  #point() {
    const { pointer } = this.#stage;
    this.#materials.forEach((material, side) =>
      this.#panels[side].point(pointer && this.#renderer.probe(material, this.#stage, ...pointer)));
  }
}

window.onerror = (message, _file, _line, _column, error) => showErrors([error?.message ?? `${message}`]);
window.onunhandledrejection = ({ reason }) => showErrors([reason.message]);

/** @type {PageData} */
const firstData = JSON.parse(byId("data").textContent ?? "");
const viewer = new Viewer(firstData);
if (firstData.feed) {
  const status = Object.assign(byId("live"), { hidden: false, className: "watching", textContent: "Watching" });
  followFeed(firstData, (data) => viewer.load(data)).then(() =>
    Object.assign(status, { className: "", textContent: "The watch has ended" }));
}
