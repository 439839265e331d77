description: The same reflection with the lost energy restored, from the dfg-multiscatter table.
params: {f0: "#ffe29b", light_color: "#ffffff", ambient: "#000000", roughness: 0.4}
let:
  # With no environment map, the sky is a glow round the light that widens with roughness.
  glow: pow(saturate(0.5 * rdotv + 0.5), mix(24, 1, sqrt(saturate(roughness))))
  sky: ambient + light_color * (0.08 + 0.92 * shadow * glow)
  restored: 1 + f0 * (1 / max(ramp.g, 0.3) - 1)  # GGX keeps at least 0.3 of the light
u: saturate(ndotv)
v: roughness
color: sky * mix(ramp.r, ramp.g, f0) * restored
expects: {wrap: clamp, filter: bilinear, encoding: data}
