description: Lambert with a highlight around the mirror direction.
params: {albedo: "#ffffff", light_color: "#ffffff", ambient: "#000000", specular: "#ffffff", gloss: 20}
let:
  diffuse: albedo * light_color * shadow * saturate(ndotl)
  highlight: specular * light_color * pow(saturate(rdotv), gloss)
color: ambient + diffuse + highlight
