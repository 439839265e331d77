description: A film's reflection of a bright sky, at a thickness from 0 to 1 of the table's maximum.
params: {light_color: "#ffffff", ambient: "#000000", thickness: 0.4, drain: 0.2, gain: 8}
u: saturate(ndotv)
v: thickness - drain * ny  # a film drains, and is thinnest at the top
color: ambient + light_color * shadow * (0.25 * ndotl + 0.75) * gain * max(ramp, 0)
expects: {wrap: clamp, filter: bilinear, encoding: data}
