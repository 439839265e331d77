#pragma once

#include "fit/match.hpp"

namespace rampkit {

struct ModelTarget {
    Model model;
    Material material;
    /// Without one, every light counts.
    std::optional<Vec3<double>> light;
};

/// How the target looks, closely enough to solve a texture of this size for `solved`.
MatchTarget observe_model(const ModelTarget& target, const Model& solved, Size size);

} // namespace rampkit
