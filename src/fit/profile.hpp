#pragma once

#include "gradient/gradient.hpp"
#include "texture/texture.hpp"

namespace rampkit {

using Rgba = std::array<double, 4>;

/// What a ramp holds at one position, in stored numbers. Its rows may differ there.
struct Reading {
    double at = 0;
    Rgba lowest{};
    Rgba highest{};
    /// The position of a hard edge between this reading and the one before.
    std::optional<double> edge;
};

/// The range that a fit must stay in at one position, in the numbers that stops are written in.
struct Gate {
    double at = 0;
    Rgba middle{};
    Rgba color{}; ///< for a stop placed here
    Rgba low{};
    Rgba high{};
    std::optional<double> edge;

    /// How far `value` is outside: 0 or less if it passes.
    [[nodiscard]] double miss(const Rgba& value) const;
};

/// A ramp as the gates that a fit must pass, in order.
struct FitProfile {
    std::vector<Gate> gates;
    /// For a ramp brighter than white: the gates are divided by this, so each stop must have it.
    double intensity = 1;
    /// Whether every gate admits a hex colour.
    bool whole_codes = true;
    /// Whether the ramp is known between the gates too: straight, but for hard edges.
    bool continuous = false;

    /// Whether a fit may have a corner of this colour here, which no gate may notice.
    [[nodiscard]] bool admits_corner(double at, const Rgba& color) const;

    /// Those from `from` up to, but not at, `to`.
    [[nodiscard]] std::span<const Gate> between(double from, double to) const;
    [[nodiscard]] bool admits(const Gradient& gradient, double from = -HUGE_VAL,
                              double to = HUGE_VAL) const;
};

struct Tolerance {
    double codes = 1; ///< of 8 bits
    /// What the fit is rounded to before it is compared.
    Depth depth = Depth::f32;
};

FitProfile make_profile(std::span<const Reading> readings, Encoding encoding,
                        const Tolerance& tolerance);

/// Marks each jump that stands out from those beside it. The readings are a texture's texels.
void mark_hard_edges(std::span<Reading> texels, const Tolerance& tolerance);

/// Gates that keep a fit within one code of the gradient, in a texture of any width.
FitProfile gradient_profile(const GradientSpec& spec);

Rgba rounded(const Rgba& color, double steps);
Color color_of(const Rgba& rgba);
Rgba rgba_of(const Color& color);

} // namespace rampkit
