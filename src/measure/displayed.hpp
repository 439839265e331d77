#pragma once

// A picture as a viewer shows it: integers are sRGB, floats are linear light clipped to 0..1, and
// transparent parts lie over mid-grey.

#include "texture/texture.hpp"

namespace rampkit {

/// The linear light of a block of row `y` from column `left`. Beyond its edges the picture repeats
/// its border.
Vec3<Lanes> displayed(const Texture& picture, int left, int y);

struct PixelDifference {
    double harm = 0; ///< the largest distance between `perceived` colours
    int x = 0;       ///< where that is, from the top left
    int y = 0;
    double most_codes = 0; ///< the largest difference of a channel, in 8-bit codes
};

/// For pictures of one size.
PixelDifference displayed_difference(const Texture& a, const Texture& b);

} // namespace rampkit
