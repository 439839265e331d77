#pragma once

#include "model/model.hpp"

namespace rampkit {

/// A block of surface points, as view-space unit vectors: x right, y up, z to the viewer.
struct Probes {
    Vec3<Lanes> normal;
    Vec3<Lanes> light; ///< towards the light
    Vec3<Lanes> view;  ///< towards the camera
};

/// One of a model's geometric inputs.
Lanes geometry_of(const Probes& probes, Geometry input);

/// The direction at this angle from the viewer, turned by `azimuth` from the right towards up.
Vec3<double> direction(double degrees_from_view, double azimuth_degrees);

/// Lights and normals all over a ball, with the ends of every angle among them. Built once.
std::span<const Probes> survey_probes();

} // namespace rampkit
