#pragma once

#include "texture/texture.hpp"

namespace rampkit {

/// A hash of the size, the depth and the texels, for a texture without opaque alpha.
std::string pixel_hash(const Texture& texture);

struct TexelDifference {
    size_t texels = 0;     ///< how many differ
    double most_codes = 0; ///< the largest difference of a channel, in 8-bit codes
};

/// For textures of one size, at any depths.
TexelDifference texel_difference(const Texture& a, const Texture& b);
bool same_pixels(const Texture& a, const Texture& b);
/// For a message: "1020 of its 1024 texels would change, by up to 37 codes".
std::string describe_change(const Texture& before, const Texture& after);

/// Refuses NaN and infinity, and says which texel holds one.
void require_finite(const Texture& texture, const Place& place);

} // namespace rampkit
