#pragma once

#include "fit/profile.hpp"

namespace rampkit {

struct ColorGrid {
    std::vector<std::vector<Rgba>> rows; ///< from the top
    Interpolation interpolation;
    /// The largest difference from the texels that were looked at, in codes, before rounding.
    double error = 0;
};

/// Least-squares grids for a 2D texture whose texels lie at these positions, counted from the left
/// and from the top. Those that may be within `codes` come first, the fewest colours foremost.
/// The last is the closest that was found, even if it is not.
std::vector<ColorGrid> fit_grids(const Texture& texture, Encoding encoding,
                                 std::span<const double> across, std::span<const double> down,
                                 double codes);

} // namespace rampkit
