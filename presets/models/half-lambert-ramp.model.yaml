description: A ramp from the unlit side to the lit side, with the terminator in the middle.
params: {albedo: "#ffffff", light_color: "#ffffff", ambient: "#000000"}
let:
  h: 0.5 * ndotl + 0.5
u: h
v: h
color: ambient + albedo * light_color * shadow * ramp
expects: {wrap: clamp, filter: bilinear, encoding: srgb}
