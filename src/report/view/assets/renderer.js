/** @import { Camera, Material, Pixels, Probe, Region } from "../types" */
import { Recent, srgbToLinear } from "./material.js";
import { buildShape } from "./shapes.js";

const vertexCode = `#version 300 es
layout(location = 0) in vec3 position;
layout(location = 1) in vec3 normal;
uniform mat3 axes;
uniform vec2 scale;
centroid out vec3 surfaceNormal;
void main() {
  vec3 turned = axes * position;
  surfaceNormal = axes * normal;
  gl_Position = vec4(turned.xy * scale, -0.5 * turned.z, 1.0);
}`;

const Pass = { picture: 0, texel: 1, angle: 2 };

/** Surrounds the code that rampkit printed for a model, and does no lighting of its own. */
const fragmentCode = (/** @type {string} */ modelCode) => `#version 300 es
precision highp float;
${modelCode}
centroid in vec3 surfaceNormal;
uniform vec3 toLight;
uniform vec2 centre;
uniform float ballRadius;
uniform int pass;
uniform ivec2 wraps;
uniform vec4 marked;
out vec4 result;

float wrapped(float x, int wrap) {
  return wrap == 0 ? clamp(x, 0.0, 1.0) : wrap == 1 ? fract(x) : 1.0 - abs(2.0 * fract(x / 2.0) - 1.0);
}

vec4 asBytes(ivec2 pair) {
  return vec4(pair.x >> 8, pair.x & 255, pair.y >> 8, pair.y & 255) / 255.0;
}

void main() {
  vec3 N = normalize(gl_FrontFacing ? surfaceNormal : -surfaceNormal);
  float cover = 1.0;
  if (ballRadius > 0.0) {
    vec2 at = (gl_FragCoord.xy - centre) / ballRadius;
    N = vec3(at / max(length(at), 1.0), sqrt(max(1.0 - dot(at, at), 0.0)));
    cover = clamp((1.0 - length(at)) * ballRadius + 0.5, 0.0, 1.0);
  }
  vec3 V = vec3(0.0, 0.0, 1.0);
  vec3 color = clamp(rampkit_shade(N, toLight, V), 0.0, 1.0);
  if (rampkit_gamma == 0.0)
    color = mix(1.055 * pow(color, vec3(1.0 / 2.4)) - 0.055, 12.92 * color, lessThanEqual(color, vec3(0.0031308)));

  vec2 lookup = rampkit_lookup(N, toLight, V).xy;
  vec2 uv = vec2(wrapped(lookup.x, wraps.x), wrapped(lookup.y, wraps.y));
  vec2 pixelsAway = (abs(uv - marked.xy) - marked.zw) / max(fwidth(lookup), 1e-7);
  if (marked.z > 0.0) {
    float away = max(pixelsAway.x, pixelsAway.y);
    color = mix(color, vec3(0.0), 0.7 * clamp(2.5 - away, 0.0, 1.0));
    color = mix(color, vec3(0.42, 1.0, 0.95), clamp(1.0 - away, 0.0, 1.0));
  }
  if (cover == 0.0) discard;

  ivec2 size = textureSize(ramp, 0);
  if (pass == ${Pass.texel}) result = asBytes(min(ivec2(uv * vec2(size)), size - 1) + 1);
  else if (pass == ${Pass.angle}) result = asBytes(ivec2(round(10.0 * degrees(acos(clamp(dot(N, toLight), -1.0, 1.0)))), 0));
  else result = vec4(color * cover, cover);
}`;

const wrapOrder = ["clamp", "repeat", "mirror"];

export class Renderer {
  #gl;
  #programs;
  #textures;
  /** @type {Map<string, {array: WebGLVertexArrayObject, count: number}>} */
  #meshes = new Map();
  /** For thumbnails and probes, which must not be anti-aliased or disturb the picture. */
  #scratch;
  static scratchSize = 144;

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
      gl.renderbufferStorage(gl.RENDERBUFFER, format, Renderer.scratchSize, Renderer.scratchSize);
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
    const size = Renderer.scratchSize;
    this.#open(this.#scratch, 0, size, size);
    this.#paint(material, camera, [0, 0, size, size], size / 2 - 1, Pass.picture);
    const upwards = this.#read(size);
    const image = new ImageData(size, size);
    for (let row = 0; row < size; ++row)
      image.data.set(upwards.subarray(row * size * 4, (row + 1) * size * 4), (size - 1 - row) * size * 4);
    return image;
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
      const bytes = this.#read(1);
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

  #read(/** @type {number} */ size) {
    const bytes = new Uint8Array(size * size * 4);
    this.#gl.readPixels(0, 0, size, size, this.#gl.RGBA, this.#gl.UNSIGNED_BYTE, bytes);
    return bytes;
  }

  /** @type {(material: Material, camera: Camera, frame: number[], radius: number, pass: number, marked?: Region) => void} */
  #paint(material, camera, [x, y, width, height], radius, pass, marked) {
    const gl = this.#gl;
    const program = this.#programs.get(material.model.code, () => this.#link(material.model.code));
    const at = (/** @type {string} */ name) => gl.getUniformLocation(program, name);
    const isBall = camera.shape === "sphere";
    gl[camera.shape === "cloth" ? "disable" : "enable"](gl.CULL_FACE);
    gl.useProgram(program);
    gl.viewport(x, y, width, height);
    gl.uniformMatrix3fv(at("axes"), false, isBall ? [1, 0, 0, 0, 1, 0, 0, 0, 1] : camera.axes.flat());
    gl.uniform2f(at("scale"), (2 * radius) / width, (2 * radius) / height);
    gl.uniform2f(at("centre"), x + width / 2, y + height / 2);
    gl.uniform1f(at("ballRadius"), isBall ? radius : 0);
    gl.uniform3fv(at("toLight"), camera.light);
    gl.uniform1i(at("pass"), pass);
    gl.uniform4fv(at("marked"), (material.sampler && marked) ?? [0, 0, 0, 0]);
    gl.uniform1f(at("rampkit_gamma"), Number(material.gamma));
    for (const [name, value] of material.values)
      if (value.length === 1) gl.uniform1fv(at(name), value);
      else gl.uniform4fv(at(name), value);
    gl.uniform2iv(at("wraps"), this.#bindRamp(material));

    const mesh = this.#meshes.get(camera.shape) ?? this.#uploadShape(camera.shape);
    gl.bindVertexArray(mesh.array);
    gl.drawElements(gl.TRIANGLES, mesh.count, gl.UNSIGNED_SHORT, 0);
  }

  #link(/** @type {string} */ modelCode) {
    const gl = this.#gl;
    const program = gl.createProgram();
    const logs = [vertexCode, fragmentCode(modelCode)].map((code, i) => {
      const shader = /** @type {WebGLShader} */ (gl.createShader(i === 0 ? gl.VERTEX_SHADER : gl.FRAGMENT_SHADER));
      gl.shaderSource(shader, code);
      gl.compileShader(shader);
      gl.attachShader(program, shader);
      gl.deleteShader(shader);
      return () => gl.getShaderInfoLog(shader);
    });
    gl.linkProgram(program);
    if (!gl.getProgramParameter(program, gl.LINK_STATUS) && !gl.isContextLost())
      throw new Error(`The browser cannot compile the model: ${logs[1]() || gl.getProgramInfoLog(program)}`);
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
