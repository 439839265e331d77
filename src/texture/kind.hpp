#pragma once

#include "texture/texture.hpp"

namespace rampkit {

enum class TextureKind { flat, ramp, vertical_ramp, atlas, surface };

inline constexpr auto texture_kind_names = std::to_array<Named<TextureKind>>({
    {"flat", TextureKind::flat},
    {"1d", TextureKind::ramp},
    {"1d-vertical", TextureKind::vertical_ramp},
    {"atlas", TextureKind::atlas},
    {"2d", TextureKind::surface},
});

/// Dither and repainting leave texels that are meant to be alike a code or two apart.
inline constexpr double noise_codes = 2.5;

struct Layout {
    TextureKind kind = TextureKind::ramp;
    int rows = 1; ///< an atlas's bands
};

/// The equal bands of a picture that a model reads as an atlas, whatever it looks like.
int count_bands(const Texture& texture);

/// Judges by the pixels, since real ramps come in any shape and their rows differ by noise.
Layout find_layout(const Texture& texture);

} // namespace rampkit
