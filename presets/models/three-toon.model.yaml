description: The gradient map of three.js's MeshToonMaterial. It reads red only.
params: {albedo: "#ffffff", light_color: "#ffffff", ambient: "#000000"}
let:
  h: 0.5 * ndotl + 0.5
u: h
v: 0
color: ambient + albedo * light_color * shadow * ramp.r
expects: {wrap: clamp, filter: point, encoding: data}
