#pragma once

#include "render/shading.hpp"

namespace rampkit {

/// The probes one screen pixel to the right and one up, from which a mip level is chosen.
struct Neighbours {
    Probes right;
    Probes above;
};

/// `sampler` is null if the model reads no texture. Without neighbours, mipmaps are not used.
void light_probes(const Shading& shading, const Sampler* sampler, const Probes& probes,
                  const Neighbours* neighbours, ColorBlock& out);

/// A model together with the texture that it reads: all that it takes to light a probe.
struct Material {
    Shading shading;
    /// Present if the model reads a texture.
    std::optional<Sampler> sampler;

    [[nodiscard]] bool needs_neighbours() const { return sampler && sampler->has_mipmaps(); }
    void light(const Probes& probes, const Neighbours* neighbours, ColorBlock& out) const {
        light_probes(shading, sampler ? &*sampler : nullptr, probes, neighbours, out);
    }
};

} // namespace rampkit
