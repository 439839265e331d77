description: Lambert with a rim that brightens towards the outline.
params: {albedo: "#ffffff", light_color: "#ffffff", ambient: "#000000", rim: "#ffffff", power: 5}
let:
  diffuse: albedo * light_color * shadow * saturate(ndotl)
  edge: pow(1 - saturate(ndotv), power)
color: ambient + diffuse + rim * edge
