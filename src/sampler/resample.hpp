#pragma once

#include "texture/texture.hpp"

namespace rampkit {

/// With Mitchell's filter on the stored numbers, as Unity resizes by default.
Texture resized(const Texture& texture, Size size);

/// The next mip level, by a box filter. With `srgb`, it averages light.
Texture halved(const Texture& texture, bool srgb);

} // namespace rampkit
