#pragma once

#include "color/color_block.hpp"

namespace rampkit {

/// The modes of CSS Compositing and Blending 1, and `add`.
enum class BlendMode {
    normal,
    multiply,
    screen,
    overlay,
    darken,
    lighten,
    color_dodge,
    color_burn,
    hard_light,
    soft_light,
    difference,
    exclusion,
    hue,
    saturation,
    color,
    luminosity,
    add
};

inline constexpr auto blend_mode_names = std::to_array<Named<BlendMode>>({
    {"normal", BlendMode::normal},
    {"multiply", BlendMode::multiply},
    {"screen", BlendMode::screen},
    {"overlay", BlendMode::overlay},
    {"darken", BlendMode::darken},
    {"lighten", BlendMode::lighten},
    {"color-dodge", BlendMode::color_dodge},
    {"color-burn", BlendMode::color_burn},
    {"hard-light", BlendMode::hard_light},
    {"soft-light", BlendMode::soft_light},
    {"difference", BlendMode::difference},
    {"exclusion", BlendMode::exclusion},
    {"hue", BlendMode::hue},
    {"saturation", BlendMode::saturation},
    {"color", BlendMode::color},
    {"luminosity", BlendMode::luminosity},
    {"add", BlendMode::add},
});

/// Lays `layer` over `backdrop`, on the numbers as they are. Where both are fully transparent,
/// the backdrop keeps its colour.
void composite(ColorBlock& backdrop, const ColorBlock& layer, BlendMode mode);

} // namespace rampkit
