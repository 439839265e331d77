#pragma once

#include "render/shading.hpp"

namespace rampkit {

/// The probes one screen pixel to the right and one up, from which a mip level is chosen.
struct Neighbours {
    Probes right;
    Probes above;
};

/// A model together with the texture that it reads: all that it takes to light a probe.
struct Material {
    Shading shading;
    /// Present if the model reads a texture.
    std::optional<Sampler> sampler;

    [[nodiscard]] bool needs_neighbours() const { return sampler && sampler->has_mipmaps(); }
    /// Without neighbours, mipmaps are not used.
    void light(const Probes& probes, const Neighbours* neighbours, ColorBlock& out) const;
};

} // namespace rampkit
