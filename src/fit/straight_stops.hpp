#pragma once

#include "fit/profile.hpp"

namespace rampkit {

/// Few stops whose straight sRGB lines pass every gate. There is one at each end, and there are
/// two at each hard edge.
std::vector<Stop> fit_straight_stops(const FitProfile& profile);

} // namespace rampkit
