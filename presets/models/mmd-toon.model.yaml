description: MikuMikuDance's vertical toon texture, with the lit end on top.
params: {albedo: "#ffffff", light_color: "#ffffff", ambient: "#000000"}
let:
  h: 0.5 * ndotl + 0.5
u: 0
v: h
color: ambient + albedo * light_color * shadow * ramp
expects: {wrap: clamp, filter: bilinear, encoding: srgb}
