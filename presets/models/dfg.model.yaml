description: Split-sum reflection of a simple sky, from the dfg or dfg-schlick table.
params: {f0: "#ffe29b", light_color: "#ffffff", ambient: "#000000", roughness: 0.4}
let:
  # With no environment map, the sky is a glow round the light that widens with roughness.
  glow: pow(saturate(0.5 * rdotv + 0.5), mix(24, 1, sqrt(saturate(roughness))))
  sky: ambient + light_color * (0.08 + 0.92 * shadow * glow)
u: saturate(ndotv)
v: roughness
color: sky * (f0 * ramp.r + ramp.g)
expects: {wrap: clamp, filter: bilinear, encoding: data}
