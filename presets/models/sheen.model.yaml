description: Cloth under soft light, whose sheen takes its share from the base.
params: {albedo: "#5a1030", sheen: "#ffb0c8", light_color: "#ffffff", ambient: "#000000", roughness: 0.5}
u: saturate(ndotv)
v: roughness
color: ambient + light_color * shadow * (0.5 * ndotl + 0.5) * mix(albedo, sheen, saturate(ramp.r))
expects: {wrap: clamp, filter: bilinear, encoding: data}
