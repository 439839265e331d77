#pragma once

#include "base/node.hpp"
#include "base/vec3.hpp"

namespace rampkit {

/// `x,y,z` or `[x, y, z]`, not all zero.
Vec3<double> read_direction(const Node& node);

} // namespace rampkit
