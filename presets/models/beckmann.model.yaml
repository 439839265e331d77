description: Lambert with the Kelemen and Szirmay-Kalos highlight, from the beckmann table.
params: {albedo: "#b88468", light_color: "#ffffff", ambient: "#000000", roughness: 0.3, f0: 0.028}
let:
  density: pow(2 * ramp.r, 10)
  fresnel: mix(f0, 1, pow(1 - saturate(ldoth), 5))
  highlight: density * fresnel / max(2 + 2 * ldotv, 0.0001)  # over the squared length of V + L
u: saturate(ndoth)
v: roughness
color: ambient + light_color * shadow * saturate(ndotl) * (albedo + highlight)
expects: {wrap: clamp, filter: bilinear, encoding: data}
