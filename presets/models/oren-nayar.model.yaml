description: Rough diffuse light, flat like clay or the moon.
params: {albedo: "#ffffff", light_color: "#ffffff", ambient: "#000000", sigma: 0.5}
let:
  variance: sigma * sigma
  a: 1 - 0.5 * variance / (variance + 0.33)
  b: 0.45 * variance / (variance + 0.09)
  backscatter: max(0, ldotv - ndotl * ndotv) / max(max(ndotl, ndotv), 1e-6)
color: ambient + albedo * light_color * shadow * saturate(ndotl) * (a + b * backscatter)
