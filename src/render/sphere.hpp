#pragma once

#include "render/material.hpp"

namespace rampkit {

struct SphereView {
    int size = 512;
    int samples = 4; ///< per side of a pixel
    Vec3<double> light{0.5, 0.6, 0.62};
    /// From the centre, in radii. Without one the camera is orthographic.
    std::optional<double> camera_distance;
    Color background{.alpha = 0};
    /// A float picture holds linear light, unclipped. An integer one holds sRGB.
    Depth depth = Depth::u8;
};

/// The points of the unit ball seen at x and y, which run from -1 to 1 across the frame. A point
/// outside the ball gets the nearest one on its outline.
Probes sphere_probes(const Lanes& x, const Lanes& y, const SphereView& view);

/// An opaque ball that fills the frame.
Texture render_sphere(const Material& material, const SphereView& view);

} // namespace rampkit
