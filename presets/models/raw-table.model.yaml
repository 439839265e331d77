description: Any table's own numbers, with N.V along u and the light along v.
u: saturate(ndotv)
v: 0.5 * ndotl + 0.5
color: ramp
expects: {wrap: clamp, filter: bilinear, encoding: data}
