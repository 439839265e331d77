#pragma once

#include "gradient/stop.hpp"

namespace rampkit {

/// A point of a gradient: a colour's three coordinates, then alpha, then intensity.
template <class Number>
using Tone = std::array<Number, 5>;
inline constexpr size_t alpha_part = 3;
inline constexpr size_t intensity_part = 4;

/// The stretch between two stops, as a cubic in the eased weight.
struct Segment {
    double start = 0;
    double width = 0;
    Interpolation interpolation;
    bool premultiplied = false;
    Tone<double> from{};
    Tone<double> to{};
    /// By how much the tangent at each end differs from the straight line's.
    Tone<double> bend_from{};
    Tone<double> bend_to{};

    /// In `interpolation.space`, with straight alpha. Outside the segment its ends hold.
    template <class Number>
    [[nodiscard]] Tone<Number> at(const Number& position) const;
};

/// For n sorted stops, n + 1 segments: the first and last hold the end colours.
std::vector<Segment> make_segments(std::span<const Stop> stops, bool premultiplied);

} // namespace rampkit
