#pragma once

#include "gradient/stop.hpp"

namespace rampkit {

/// Whether the text starts like `linear-gradient(`, or one of its kin.
bool is_css_gradient(std::string_view text);

/// Reads a CSS gradient by CSS's own rules, for an element `width` pixels wide. `place` is that
/// of the text's first character.
GradientSpec parse_css_gradient(std::string_view text, const Place& place, int width);

} // namespace rampkit
