description: A 2D lookup by clamped light and view angle. It reads the right half.
params: {albedo: "#ffffff", light_color: "#ffffff", ambient: "#000000"}
u: 0.5 * max(0, ndotl) + 0.5
v: max(0, ndotv)
color: ambient + albedo * light_color * shadow * ramp
expects: {wrap: clamp, filter: bilinear, encoding: srgb}
