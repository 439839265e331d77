// The page's data, as data.cpp and page.cpp write it, and the page's state.

export type Vec3 = [number, number, number];
export type Workflow = "linear" | "gamma";
export type Wrap = "clamp" | "repeat" | "mirror";
export type Filter = "bilinear" | "point";

/** Rows from the top, each as its bytes' difference from the row above; deflated; in base64. */
export interface Packed {
  width: number;
  height: number;
  channels: number;
  depth: string;
  bytes: string;
}

export interface Param {
  name: string;
  uniform: string;
  kind: "number" | "swatch" | "vector";
  linear: number[];
  gamma: number[];
  /** False for `row`, since every row of an atlas counts as read. */
  movesLookup: boolean;
}

export interface Model {
  name: string;
  description: string;
  code: string;
  params: Param[];
}

export interface Sampler {
  wrapU: Wrap;
  wrapV: Wrap;
  filter: Filter;
  trilinear: boolean;
  decode: boolean;
}

/** How one model reads one texture. `sampler` is absent if it reads none. */
export interface Reading {
  model: string;
  sampler?: Sampler;
}

export interface Finding {
  rule: string;
  severity: "note" | "warning" | "error";
  message: string;
}

export interface Texture {
  id: string;
  name: string;
  description: string;
  kind: "flat" | "1d" | "1d-vertical" | "atlas" | "2d";
  rows: number;
  depth: string;
  encoding: string;
  modelAssumed: boolean;
  pixels: string;
  /** Keys of readings: with its own model, and then with each of `PageData.menu`. */
  readings: string[];
  imported?: { note: string; levels: string[]; sampler: Sampler };
  findings: Finding[];
}

export interface PageData {
  revision: string;
  /** The start of the URLs of a watch's two scripts. */
  feed?: string;
  light: Vec3;
  workflow: Workflow;
  asImported: boolean;
  errors: string[];
  menu: string[];
  textures: Texture[];
  /** What textures may have in common, by the hash of its content. */
  shared: Record<string, unknown>;
}

export interface Pixels {
  width: number;
  height: number;
  /** RGBA as stored, the top row first. */
  values: Float32Array;
}

/** A texture with all that the switches make of it. */
export interface Material {
  texture: Texture;
  model: Model;
  sampler: Sampler | undefined;
  /** Tells materials with different `levels` apart. */
  levelsKey: string;
  levels: Pixels[];
  gamma: boolean;
  values: [uniform: string, value: number[]][];
}

/** The texels that a material reads, on a grid that may be coarser than the texture. */
export interface Reach {
  /** Opaque where it reads. */
  mask: ImageData;
  share: number;
}

export interface Camera {
  shape: string;
  light: Vec3;
  /** The object's x, y and z axes in view space. */
  axes: Vec3[];
  zoom: number;
}

/** A part of a texture: its centre and half its size, in u and v. */
export type Region = [number, number, number, number];

export interface Probe {
  column: number;
  row: number;
  degrees: number;
}
