description: Lambert times an attenuation and a gain.
params: {albedo: "#ffffff", light_color: "#ffffff", ambient: "#000000", atten: 1, gain: 1.5}
color: ambient + albedo * light_color * shadow * max(0, ndotl) * atten * gain
