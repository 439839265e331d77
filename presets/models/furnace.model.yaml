description: The white furnace for a dfg table, with single scattering left and multiple right.
params: {f0: "#ffffff", roughness: 1, split: 0}
let:
  single: f0 * ramp.r + ramp.g
  restored: 1 + f0 * (1 / max(ramp.r + ramp.g, 0.3) - 1)  # GGX keeps at least 0.3 of the light
u: saturate(ndotv)
v: roughness
# Under even white light, a ball that loses no energy is white.
color: single * mix(1, restored, step(split, nx))
expects: {wrap: clamp, filter: bilinear, encoding: data}
