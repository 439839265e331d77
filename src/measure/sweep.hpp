#pragma once

// Every light and normal that matters to a model, as a few families of lines. A sweep is one
// family: a line runs along it, and the normal's tilt from the viewer picks the line.

#include "render/shading.hpp"

#include <functional>

namespace rampkit {

/// The ways of turning the normal and the light that a formula can tell apart.
struct Freedom {
    bool light_angle = false; ///< the light's angle from the normal
    bool tilt = false;        ///< the normal's angle from the viewer
    bool light_turn = false;  ///< the light's turn round the normal
    bool normal_turn = false; ///< the normal's turn round the line of sight
};

Freedom freedom_of(const std::function<bool(Geometry)>& reads);

/// Whether the model's `u` or `v` changes over an object, as opposed to being set by parameters.
bool varies_over_surface(const Model& model, const ExprPtr& coordinate);

/// A block of angles, as cosines and sines.
struct Angles {
    Lanes cos;
    Lanes sin;

    explicit Angles(const Lanes& radians)
        : cos(rampkit::cos(radians)), sin(rampkit::sin(radians)) {}
};

/// A block of places along a sweep's lines, which is the same at every tilt.
struct SweepBlock {
    Angles turn;
    Vec3<Lanes> light; ///< outwards, sideways and along the normal

    [[nodiscard]] Probes probes(const Angles& tilt) const;
};

struct Sweep {
    /// In degrees. Without one, the normal makes a full turn along each line.
    std::optional<double> normal_turn = 0;
    /// In degrees. At 0 the light leaves the normal on the viewer's side.
    double light_turn = 0;

    /// As `along` runs from 0 to 1, the light moves from the normal to its opposite.
    [[nodiscard]] SweepBlock block(const Lanes& along) const;
    [[nodiscard]] Probes probes(const Lanes& tilt_radians, const Lanes& along) const {
        return block(along).probes(Angles(tilt_radians));
    }
};

std::vector<Sweep> sweeps_for(const Freedom& freedom);

/// The `block`th block of `count` evenly spaced numbers from 0 to 1. Lanes past the end hold 1.
Lanes even_steps(size_t block, size_t count);

/// The same lights, with the normals turned by small angles in radians: away from the viewer,
/// and at right angles to that. They stop at the ball's outline.
Probes nudged(const Probes& probes, const Lanes& outwards, const Lanes& sideways);

} // namespace rampkit
