description: Pre-integrated skin, at a curvature from 0 to 1 of the table's maximum.
params: {albedo: "#f0c8b0", light_color: "#ffffff", ambient: "#000000", curvature: 0.12}
u: 0.5 * ndotl + 0.5
v: curvature
color: ambient + albedo * light_color * shadow * ramp
expects: {wrap: clamp, filter: bilinear, encoding: data}
