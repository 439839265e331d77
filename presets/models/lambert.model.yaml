description: Plain diffuse light, black past the terminator.
params: {albedo: "#ffffff", light_color: "#ffffff", ambient: "#000000"}
color: ambient + albedo * light_color * shadow * max(0, ndotl)
