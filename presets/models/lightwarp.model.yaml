description: The Source engine's lightwarp, doubled and not decoded, so code 128 is neutral.
params: {albedo: "#ffffff", light_color: "#ffffff", ambient: "#000000"}
let:
  h: 0.5 * ndotl + 0.5
u: h
v: 0.5
color: ambient + albedo * light_color * shadow * 2 * ramp
expects: {wrap: clamp, filter: bilinear, encoding: data}
