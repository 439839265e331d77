description: A 2D lookup by light and view angle. It reads the upper half.
params: {albedo: "#ffffff", light_color: "#ffffff", ambient: "#000000"}
let:
  h: 0.5 * ndotl + 0.5
u: h
v: 0.5 * ndotv + 0.5
color: ambient + albedo * light_color * shadow * ramp
expects: {wrap: clamp, filter: bilinear, encoding: srgb}
