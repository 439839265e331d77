#pragma once

// Edits that make stops easier to read. Each is kept only where the gates still admit it.

#include "fit/profile.hpp"

namespace rampkit {

/// Drops the stops that the others can do without, and turns flat bands into steps.
void drop_needless_stops(std::vector<Stop>& stops, const FitProfile& profile);

/// Hex colours and few decimals. Of two equal stops at one position, one goes.
void shorten_numbers(std::vector<Stop>& stops, const FitProfile& profile);

/// Whether a preset would put the stops where they are, if it gave no positions.
bool is_evenly_spaced(std::span<const Stop> stops);

} // namespace rampkit
