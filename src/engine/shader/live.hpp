#pragma once

#include "engine/shader/property.hpp"

namespace rampkit {

/// GLSL in which the parameters and the workflow are uniforms, for a page that switches them.
struct LiveShader {
    /// Declares `ramp`, `rampkit_gamma`, `rampkit_IDENTIFIER` for each property, and the
    /// functions `rampkit_shade` and `rampkit_lookup` of N, L, V and shadow.
    std::string code;
    std::vector<Property> properties;
};

LiveShader print_live_shader(const Model& model);

} // namespace rampkit
