#include "render/material.hpp"

namespace rampkit {

void light_probes(const Shading& shading, const Sampler* sampler, const Probes& probes,
                  const Neighbours* neighbours, ColorBlock& out) {
    ColorBlock ramp;
    if (sampler != nullptr) {
        const Uv uv = shading.lookup(probes);
        const auto step_to = [&](const Probes& neighbour) {
            const Uv there = shading.lookup(neighbour);
            return Uv{there.u - uv.u, there.v - uv.v};
        };
        if (neighbours != nullptr) {
            const Footprint footprint{step_to(neighbours->right), step_to(neighbours->above)};
            sampler->sample(uv, &footprint, ramp);
        } else {
            sampler->sample(uv, nullptr, ramp);
        }
    }
    shading.shade(probes, ramp, out);
}

} // namespace rampkit
