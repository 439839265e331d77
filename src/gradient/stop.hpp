#pragma once

#include "color/spaces.hpp"
#include "gradient/ease.hpp"

namespace rampkit {

/// Which way round the hue circle a polar space goes, as in CSS.
enum class HueMethod { shorter, longer, increasing, decreasing };

inline constexpr auto hue_method_names = std::to_array<Named<HueMethod>>({
    {"shorter", HueMethod::shorter},
    {"longer", HueMethod::longer},
    {"increasing", HueMethod::increasing},
    {"decreasing", HueMethod::decreasing},
});

/// How the segment that starts at a stop is filled.
struct Interpolation {
    Space space = Space::srgb;
    HueMethod hue = HueMethod::shorter;
    Ease ease;
    double midpoint = 0.5;
    bool bent = false; ///< the midpoint acts through `bent_line`, not `hint_curve`
};

struct Stop {
    double at = 0;
    Color color;
    Interpolation onward;
    double intensity = 1; ///< multiplies linear light
    double blur = 0;      ///< the width over which the edge here is softened
};

/// A gradient as written, whatever the format.
struct GradientSpec {
    std::vector<Stop> stops;
    /// If there are any, the alpha of their colours multiplies that of `stops`.
    std::vector<Stop> alpha_stops;
    bool premultiplied = false;
    bool repeating = false;
    bool reversed = false;
    /// Colours may be brighter than white, as in a game engine, and are then not clipped there.
    bool hdr = false;

    [[nodiscard]] bool has_alpha() const;
};

/// Gives each position that is NaN its even share between its neighbours. A missing first
/// position is 0, and a missing last one is 1.
void spread_positions(std::span<double> positions);

void check_stop_count(size_t count, const Place& place);

} // namespace rampkit
