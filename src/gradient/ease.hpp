#pragma once

#include "base/node.hpp"

namespace rampkit {

/// How a segment gets from its first colour to its last.
struct Ease {
    enum class Kind {
        linear,
        step,   ///< holds the first colour
        smooth, ///< smoothstep
        spline, ///< monotone cubic through the neighbouring stops
        steps,  ///< `parameters[0]` bands, with both end colours among them
        bezier, ///< CSS's cubic-bezier, with its four `parameters`
        /// Photoshop's and Godot's cubic. `parameters[0]` is its share; the rest is a straight
        /// line.
        catmull_rom,
        // GIMP's, which a preset cannot name.
        sine,
        sphere_increasing,
        sphere_decreasing
    };

    Kind kind = Kind::linear;
    std::array<double, 4> parameters{};

    /// The second colour's weight at `x` in 0..1, as double or Lanes.
    template <class Number>
    [[nodiscard]] Number operator()(const Number& x) const;
};

Ease read_ease(const Node& node);
/// The word that a preset has for an ease without arguments. Empty for any other.
std::string_view ease_name(Ease::Kind kind);

/// CSS's hint curve: it takes `midpoint` to one half.
template <class Number>
Number hint_curve(const Number& x, double midpoint);
/// GIMP's and Photoshop's: two straight lines that meet there.
template <class Number>
Number bent_line(const Number& x, double midpoint);

} // namespace rampkit
