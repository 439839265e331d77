description: Lambert, with an albedo made from two colours and a slider.
params: {emissive_color: "#b0b0b0", ambient_color: "#909090", slider: 2.5}
let:
  albedo: pow(emissive_color + ambient_color, slider)
color: albedo * shadow * max(0, ndotl)
