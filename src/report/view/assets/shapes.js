/** @import { Vec3 } from "../types" */

/** @type {(a: Vec3, b: Vec3, scale: number) => Vec3} */
const plus = (a, b, scale) => [a[0] + b[0] * scale, a[1] + b[1] * scale, a[2] + b[2] * scale];

/** @type {(a: Vec3, b: Vec3) => Vec3} */
const cross = (a, b) => [a[1] * b[2] - a[2] * b[1], a[2] * b[0] - a[0] * b[2], a[0] * b[1] - a[1] * b[0]];

/** @type {(a: Vec3) => Vec3} */
export const unit = (a) => plus([0, 0, 0], a, 1 / Math.hypot(...a));

/**
 * Turns about the view's y axis, and then its x axis.
 * @type {(a: Vec3, yaw: number, pitch: number) => Vec3}
 */
export function turned([x, y, z], yaw, pitch) {
  const depth = z * Math.cos(yaw) - x * Math.sin(yaw);
  return [
    x * Math.cos(yaw) + z * Math.sin(yaw),
    y * Math.cos(pitch) - depth * Math.sin(pitch),
    y * Math.sin(pitch) + depth * Math.cos(pitch),
  ];
}

/** @type {(s: number, t: number) => Vec3} A tube around the (2, 3) torus knot. */
function knotPoint(s, t) {
  /** @type {(angle: number) => Vec3} */
  const curve = (angle) => {
    const radius = 0.56 + 0.25 * Math.cos(3 * angle);
    return [radius * Math.sin(2 * angle), radius * Math.cos(2 * angle), 0.27 * Math.sin(3 * angle)];
  };
  const centre = curve(2 * Math.PI * s);
  const along = plus(curve(2 * Math.PI * s + 1e-3), centre, -1);
  const side = unit(cross(along, [0, 0, 1]));
  const up = unit(cross(side, along));
  return plus(plus(centre, side, 0.18 * Math.cos(2 * Math.PI * t)), up, 0.18 * Math.sin(2 * Math.PI * t));
}

/** @type {(s: number, t: number) => Vec3} A drape, gathered at the top, whose folds deepen and overlap. */
function clothPoint(s, t) {
  const x = 2 * s - 1;
  const fall = 1 - t;
  const phase = 13 * x + 1.6 * Math.sin(3.1 * x + 2.2 * fall) + 1.3 * fall;
  const depth = (0.02 + 0.12 * fall) * (1 + 0.3 * Math.sin(5 * x + 4 * fall));
  const crease = 0.02 * t * t * Math.sin(31 * x + 5 * fall);
  const z = depth * Math.sin(phase) + crease - 0.3 * x * x + 0.12 * Math.sin(3 * fall);
  return [
    x * (0.52 + 0.4 * fall ** 0.8) + 0.22 * depth * Math.cos(phase) - 0.1 * depth * Math.sin(2 * phase),
    0.86 - 1.68 * fall - 0.08 * t * (1 - x * x) - 0.3 * fall * z,
    z,
  ];
}

/**
 * Triangles over the unit square, with a position and a normal for each vertex.
 * @param {(s: number, t: number) => Vec3} surface
 * @param {number} columns
 * @param {number} rows
 */
function tessellate(surface, columns, rows) {
  const vertices = [];
  const indices = [];
  for (let row = 0; row <= rows; ++row)
    for (let column = 0; column <= columns; ++column) {
      const [s, t] = [column / columns, row / rows];
      const point = surface(s, t);
      const normal = cross(plus(surface(s + 1e-5, t), point, -1), plus(point, surface(s, t - 1e-5), -1));
      vertices.push(...point, ...unit(normal));
      const here = row * (columns + 1) + column;
      const above = here + columns + 1;
      if (row < rows && column < columns) indices.push(here, here + 1, above, above, here + 1, above + 1);
    }
  return { vertices: new Float32Array(vertices), indices: new Uint16Array(indices) };
}

/** The sphere is a square, on which the shader works out an exact ball. */
export function buildShape(/** @type {string} */ shape) {
  if (shape === "knot") return tessellate(knotPoint, 360, 40);
  if (shape === "cloth") return tessellate(clothPoint, 280, 48);
  return tessellate((s, t) => [2.1 * s - 1.05, 2.1 * t - 1.05, 0], 1, 1);
}
