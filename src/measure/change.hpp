#pragma once

#include "measure/harm.hpp"

namespace rampkit {

/// What a visible change does to the light, a sentence each: "the shadow edge moved from 90° to
/// 96°". `harm` is the worst of it, and picks the view from which 2D lookups are described. Both
/// materials must read a texture.
std::vector<std::string> describe_shading_change(const Material& before, const Material& after,
                                                 const Harm& harm);

} // namespace rampkit
