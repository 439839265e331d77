description: Lambert with a highlight around the half vector.
params: {albedo: "#ffffff", light_color: "#ffffff", ambient: "#000000", specular: "#ffffff", gloss: 80}
let:
  diffuse: albedo * light_color * shadow * saturate(ndotl)
  highlight: specular * light_color * pow(saturate(ndoth), gloss)
color: ambient + diffuse + highlight
