/** @import { Camera, Material, Pixels, Probe, Reach, Region } from "../types" */
import { Pass, programCode, wrapOrder } from "./glsl.js";
import { Recent, srgbToLinear } from "./material.js";
import { buildShape } from "./shapes.js";

/** The hatching is no finer than this. */
const finestReach = 256;

export class Renderer {
  #gl;
  #programs;
  #textures;
  #reaches = new Recent();
  /** @type {Map<string, {array: WebGLVertexArrayObject, count: number}>} */
  #meshes = new Map();
  /** For thumbnails, probes and reach, which must not be anti-aliased or disturb the picture. */
  #scratch;
  static thumbnailSize = 144;

  constructor(/** @type {HTMLCanvasElement} */ canvas) {
    const gl = canvas.getContext("webgl2", { preserveDrawingBuffer: true });
    if (!gl) throw new Error("This page needs WebGL 2, which the browser does not offer.");
    this.#gl = gl;
    this.#programs = new Recent((program) => gl.deleteProgram(program));
    this.#textures = new Recent((texture) => gl.deleteTexture(texture));
    gl.enable(gl.DEPTH_TEST);
    gl.disable(gl.DITHER);
    this.#scratch = gl.createFramebuffer();
    gl.bindFramebuffer(gl.FRAMEBUFFER, this.#scratch);
    for (const [format, attachment] of [[gl.RGBA8, gl.COLOR_ATTACHMENT0], [gl.DEPTH_COMPONENT24, gl.DEPTH_ATTACHMENT]]) {
      const buffer = gl.createRenderbuffer();
      gl.bindRenderbuffer(gl.RENDERBUFFER, buffer);
      gl.renderbufferStorage(gl.RENDERBUFFER, format, finestReach, finestReach);
      gl.framebufferRenderbuffer(gl.FRAMEBUFFER, attachment, gl.RENDERBUFFER, buffer);
    }
    gl.enable(gl.SCISSOR_TEST);
  }

  /** In the canvas's pixels. It is whole, so the ball's pixels are those of `rampkit preview`. */
  radius(/** @type {Camera} */ camera) {
    const { width, height } = this.#gl.canvas;
    return Math.max(Math.round(0.44 * Math.min(width, height) * camera.zoom), 1);
  }

  /**
   * Draws the strip of the canvas between two shares of its width.
   * @type {(material: Material, camera: Camera, marked: Region | undefined, from: number, to: number) => void}
   */
  draw(material, camera, marked, from, to) {
    const { width, height } = this.#gl.canvas;
    const left = Math.round(from * width);
    this.#open(null, left, Math.round(to * width) - left, height);
    this.#paint(material, camera, [0, 0, width, height], this.radius(camera), Pass.picture, marked);
  }

  /** @type {(material: Material, camera: Camera) => ImageData} */
  thumbnail(material, camera) {
    const size = Renderer.thumbnailSize;
    this.#open(this.#scratch, 0, size, size);
    this.#paint(material, camera, [0, 0, size, size], size / 2 - 1, Pass.picture);
    return this.#read(size, size);
  }

  /**
   * What some light, view and shadow reads, in any row of an atlas.
   * @type {(material: Material) => Reach | undefined}
   */
  reach(material) {
    const { texture: { kind, rows }, model, sampler, values, levels: [pixels] } = material;
    if (!sampler) return undefined;
    // Along an axis where the colours do not change, one texel that is read stands for all.
    const width = kind === "flat" || kind === "1d-vertical" ? 1 : Math.min(pixels.width, finestReach);
    const height = kind === "flat" || kind === "1d" ? 1 : Math.min(pixels.height, finestReach);
    const moving = values.filter((_, i) => model.params[i].movesLookup);
    const key = JSON.stringify([model.code, width, height, rows, sampler, moving]);
    return this.#reaches.get(key, () => this.#measureReach(material, width, height));
  }

  /** @type {(material: Material, width: number, height: number) => Reach} */
  #measureReach(material, width, height) {
    const gl = this.#gl;
    this.#open(this.#scratch, 0, width, height);
    const at = this.#use("reach", material);
    const row = material.model.params.find(({ name }) => name === "row");
    const rows = row ? material.texture.rows : 1;
    const lookups = Math.max(Math.ceil(Math.max(4 * width * height, 32768) / rows), 2048);
    gl.viewport(0, 0, width, height);
    gl.uniform1f(at("lookups"), lookups);
    gl.uniform2f(at("cells"), width, height);
    gl.uniform1i(at("blends"), Number(material.sampler?.filter === "bilinear"));
    gl.bindVertexArray(null);
    for (let index = 0; index < rows; ++index) {
      if (row && rows > 1) gl.uniform1f(at(row.uniform), index);
      gl.drawArrays(gl.POINTS, 0, lookups);
    }
    const mask = this.#read(width, height);
    return { mask, share: mask.data.filter(Boolean).length / mask.data.length };
  }

  /**
   * What the object reads at a pixel of the canvas, counted from its lower left corner.
   * @type {(material: Material, camera: Camera, x: number, y: number) => Probe | undefined}
   */
  probe(material, camera, x, y) {
    const { width, height } = this.#gl.canvas;
    const [[column, up], [tenths]] = [Pass.texel, Pass.angle].map((pass) => {
      this.#open(this.#scratch, 0, 1, 1);
      this.#paint(material, camera, [-x, -y, width, height], this.radius(camera), pass);
      const bytes = this.#read(1, 1).data;
      return [bytes[0] * 256 + bytes[1], bytes[2] * 256 + bytes[3]];
    });
    if (column === 0 || !material.sampler) return undefined;
    return { column: column - 1, row: material.levels[0].height - up, degrees: tenths / 10 };
  }

  /** @type {(target: WebGLFramebuffer | null, left: number, width: number, height: number) => void} */
  #open(target, left, width, height) {
    const gl = this.#gl;
    gl.bindFramebuffer(gl.FRAMEBUFFER, target);
    gl.scissor(left, 0, width, height);
    gl.clear(gl.COLOR_BUFFER_BIT | gl.DEPTH_BUFFER_BIT);
  }

  /** @type {(width: number, height: number) => ImageData} */
  #read(width, height) {
    const upwards = new Uint8Array(width * height * 4);
    this.#gl.readPixels(0, 0, width, height, this.#gl.RGBA, this.#gl.UNSIGNED_BYTE, upwards);
    const image = new ImageData(width, height);
    for (let row = 0; row < height; ++row)
      image.data.set(upwards.subarray(row * width * 4, (row + 1) * width * 4), (height - 1 - row) * width * 4);
    return image;
  }

  /**
   * Sets a program up with a material's texture and parameters. Returns a way to find its uniforms.
   * @type {(kind: "object" | "reach", material: Material) => (name: string) => WebGLUniformLocation | null}
   */
  #use(kind, material) {
    const gl = this.#gl;
    const { code } = material.model;
    const program = this.#programs.get(kind + code, () => this.#link(programCode[kind](code)));
    const at = (/** @type {string} */ name) => gl.getUniformLocation(program, name);
    gl.useProgram(program);
    gl.uniform1f(at("rampkit_gamma"), Number(material.gamma));
    for (const [name, value] of material.values)
      if (value.length === 1) gl.uniform1fv(at(name), value);
      else gl.uniform4fv(at(name), value);
    gl.uniform2iv(at("wraps"), this.#bindRamp(material));
    return at;
  }

  /** @type {(material: Material, camera: Camera, frame: number[], radius: number, pass: number, marked?: Region) => void} */
  #paint(material, camera, [x, y, width, height], radius, pass, marked) {
    const gl = this.#gl;
    const at = this.#use("object", material);
    const isBall = camera.shape === "sphere";
    gl[camera.shape === "cloth" ? "disable" : "enable"](gl.CULL_FACE);
    gl.viewport(x, y, width, height);
    gl.uniformMatrix3fv(at("axes"), false, isBall ? [1, 0, 0, 0, 1, 0, 0, 0, 1] : camera.axes.flat());
    gl.uniform2f(at("scale"), (2 * radius) / width, (2 * radius) / height);
    gl.uniform2f(at("centre"), x + width / 2, y + height / 2);
    gl.uniform1f(at("ballRadius"), isBall ? radius : 0);
    gl.uniform3fv(at("toLight"), camera.light);
    gl.uniform1i(at("pass"), pass);
    gl.uniform4fv(at("marked"), (material.sampler && marked) ?? [0, 0, 0, 0]);

    const mesh = this.#meshes.get(camera.shape) ?? this.#uploadShape(camera.shape);
    gl.bindVertexArray(mesh.array);
    gl.drawElements(gl.TRIANGLES, mesh.count, gl.UNSIGNED_SHORT, 0);
  }

  #link(/** @type {string[]} */ sources) {
    const gl = this.#gl;
    const program = gl.createProgram();
    const logs = sources.map((code, i) => {
      const shader = /** @type {WebGLShader} */ (gl.createShader(i === 0 ? gl.VERTEX_SHADER : gl.FRAGMENT_SHADER));
      gl.shaderSource(shader, code);
      gl.compileShader(shader);
      gl.attachShader(program, shader);
      gl.deleteShader(shader);
      return () => gl.getShaderInfoLog(shader);
    });
    gl.linkProgram(program);
    if (!gl.getProgramParameter(program, gl.LINK_STATUS) && !gl.isContextLost())
      throw new Error(`The browser cannot compile the model: ${logs.map((log) => log()).join("") || gl.getProgramInfoLog(program)}`);
    return program;
  }

  /** Returns the wrap of each axis, as an index into `wrapOrder`. */
  #bindRamp(/** @type {Material} */ { sampler, levels, levelsKey }) {
    const gl = this.#gl;
    const decode = sampler?.decode ?? false;
    gl.bindTexture(gl.TEXTURE_2D, this.#textures.get(`${decode} ${levelsKey}`, () => this.#uploadRamp(levels, decode)));
    const wraps = [sampler?.wrapU, sampler?.wrapV].map((wrap) => wrapOrder.indexOf(wrap ?? "clamp"));
    const modes = [gl.CLAMP_TO_EDGE, gl.REPEAT, gl.MIRRORED_REPEAT];
    const [plain, nearestLevel, twoLevels] =
      sampler?.filter === "point"
        ? [gl.NEAREST, gl.NEAREST_MIPMAP_NEAREST, gl.NEAREST_MIPMAP_LINEAR]
        : [gl.LINEAR, gl.LINEAR_MIPMAP_NEAREST, gl.LINEAR_MIPMAP_LINEAR];
    gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_WRAP_S, modes[wraps[0]]);
    gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_WRAP_T, modes[wraps[1]]);
    gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_MAG_FILTER, plain);
    gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_MIN_FILTER, sampler?.trilinear ? twoLevels : nearestLevel);
    return wraps;
  }

  /** As half floats, the one format that holds every depth and that WebGL always filters. */
  #uploadRamp(/** @type {Pixels[]} */ levels, /** @type {boolean} */ decode) {
    const gl = this.#gl;
    const largest = gl.getParameter(gl.MAX_TEXTURE_SIZE);
    if (Math.max(levels[0].width, levels[0].height) > largest)
      throw new Error(`This browser takes textures of at most ${largest} texels a side.`);
    const texture = gl.createTexture();
    gl.bindTexture(gl.TEXTURE_2D, texture);
    gl.pixelStorei(gl.UNPACK_FLIP_Y_WEBGL, true);
    gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_MAX_LEVEL, levels.length - 1);
    levels.forEach(({ width, height, values }, level) => {
      const light = values.map((value, i) => Math.min(decode && i % 4 < 3 ? srgbToLinear(value) : value, 65504));
      gl.texImage2D(gl.TEXTURE_2D, level, gl.RGBA16F, width, height, 0, gl.RGBA, gl.FLOAT, light);
    });
    return texture;
  }

  #uploadShape(/** @type {string} */ shape) {
    const gl = this.#gl;
    const { vertices, indices } = buildShape(shape);
    const mesh = { array: gl.createVertexArray(), count: indices.length };
    gl.bindVertexArray(mesh.array);
    gl.bindBuffer(gl.ARRAY_BUFFER, gl.createBuffer());
    gl.bufferData(gl.ARRAY_BUFFER, vertices, gl.STATIC_DRAW);
    gl.bindBuffer(gl.ELEMENT_ARRAY_BUFFER, gl.createBuffer());
    gl.bufferData(gl.ELEMENT_ARRAY_BUFFER, indices, gl.STATIC_DRAW);
    for (const attribute of [0, 1]) {
      gl.enableVertexAttribArray(attribute);
      gl.vertexAttribPointer(attribute, 3, gl.FLOAT, false, 24, 12 * attribute);
    }
    this.#meshes.set(shape, mesh);
    return mesh;
  }
}
