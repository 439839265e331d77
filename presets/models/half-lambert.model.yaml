description: Diffuse light wrapped all the way round the object.
params: {albedo: "#ffffff", light_color: "#ffffff", ambient: "#000000"}
let:
  h: 0.5 * ndotl + 0.5
color: ambient + albedo * light_color * shadow * h
