description: A picture of a lit ball, looked up by the view-space normal.
params: {albedo: "#ffffff", light_color: "#ffffff", ambient: "#000000"}
u: 0.5 + 0.5 * nx
v: 0.5 + 0.5 * ny
# The light is painted into the texture, so its direction and its shadows play no part.
color: ambient + albedo * light_color * ramp
expects: {wrap: clamp, filter: bilinear, encoding: srgb}
