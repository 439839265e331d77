#pragma once

#include "fit/match.hpp"

namespace rampkit {

/// The unit direction L for which a ball's colours are most nearly a function of N.L, turned so
/// that the brighter side faces it. Nothing if the ball has one colour.
std::optional<Vec3<double>> estimate_light(const MatchTarget& ball);

} // namespace rampkit
