description: The Disney diffuse term, which brightens rough edges.
params: {albedo: "#ffffff", light_color: "#ffffff", ambient: "#000000", roughness: 0.5}
let:
  f: 2 * roughness * ldoth * ldoth - 0.5
  light_scatter: 1 + f * pow(1 - saturate(ndotl), 5)
  view_scatter: 1 + f * pow(1 - saturate(ndotv), 5)
color: ambient + albedo * light_color * shadow * saturate(ndotl) * light_scatter * view_scatter
