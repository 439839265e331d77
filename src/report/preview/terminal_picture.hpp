#pragma once

#include "texture/texture.hpp"

namespace rampkit {

/// An sRGB picture as lines of text, a character for each two pixels above one another: coloured
/// half blocks, or without `color` ASCII by lightness.
std::string terminal_picture(const Texture& picture, bool color);

} // namespace rampkit
