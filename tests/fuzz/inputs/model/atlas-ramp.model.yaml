description: One band of an atlas of ramps, counted from 0 at the top.
params: {albedo: "#ffffff", light_color: "#ffffff", ambient: "#000000", row: 0, rows: 1}
let:
  h: 0.5 * ndotl + 0.5
u: h
v: 1 - (row + 0.5) / rows
color: ambient + albedo * light_color * shadow * ramp
expects: {wrap: clamp, filter: bilinear, encoding: srgb}
