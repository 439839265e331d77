description: A ramp over the lit half; its left end colours the whole shadow.
params: {albedo: "#ffffff", light_color: "#ffffff", ambient: "#000000", scale: 1}
let:
  s: scale * ndotl
u: s
v: s
color: ambient + albedo * light_color * shadow * ramp
expects: {wrap: clamp, filter: bilinear, encoding: srgb}
