#pragma once

#include "fit/profile.hpp"

namespace rampkit {

/// The fewest stops found that pass every gate, with short numbers. They are straight sRGB lines
/// unless another space or a curve needs fewer.
std::vector<Stop> fit_stops(const FitProfile& profile);

struct RestatedStops {
    std::vector<Stop> stops;
    bool fitted = false;
};

/// A gradient's colour stops in the terms that a preset has, within one code: its own stops if
/// they can say it, and otherwise fitted ones.
RestatedStops restate_stops(const GradientSpec& spec);

} // namespace rampkit
