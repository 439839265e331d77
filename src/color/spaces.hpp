#pragma once

#include "color/transfer.hpp"

namespace rampkit {

/// The spaces of CSS Color 4, and HSV. Hues are in degrees. Lab's L runs to 100; all else to 1.
enum class Space {
    srgb,
    linear,
    oklab,
    oklch,
    lab,
    lch,
    hsl,
    hsv,
    hwb,
    display_p3,
    a98_rgb,
    prophoto_rgb,
    rec2020,
    xyz_d50,
    xyz_d65
};

/// The spaces that a preset can name.
inline constexpr auto space_names = std::to_array<Named<Space>>({
    {"srgb", Space::srgb},
    {"linear", Space::linear},
    {"oklab", Space::oklab},
    {"oklch", Space::oklch},
    {"lab", Space::lab},
    {"lch", Space::lch},
    {"hsl", Space::hsl},
    {"hsv", Space::hsv},
});

/// Which coordinate is the hue, in a polar space.
std::optional<size_t> hue_index(Space space);
/// The space that a polar one wraps round; any other space itself.
Space rectangular(Space space);

// `Number` is double or Lanes. Nothing is clipped.
template <class Number>
Vec3<Number> linear_to_oklab(const Vec3<Number>& light);
template <class Number>
Vec3<Number> space_to_linear(Space space, const Vec3<Number>& coordinates);
template <class Number>
Vec3<Number> space_to_srgb(Space space, const Vec3<Number>& coordinates);

/// A colour in any space. A coordinate that is NaN is CSS's `none`.
struct Color {
    Space space = Space::srgb;
    Vec3<double> coordinates{};
    double alpha = 1;

    /// Converts by CSS's rules: `none` carries over to its like, and a grey's hue is `none`.
    [[nodiscard]] Color in(Space target) const;
    /// Encoded sRGB, clipped per channel.
    [[nodiscard]] Vec3<double> srgb() const;
    /// Itself if it is inside the sRGB gamut, and otherwise `srgb()`.
    [[nodiscard]] Color clipped() const;
};

} // namespace rampkit
