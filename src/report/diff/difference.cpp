#include "report/diff/difference.hpp"

#include "measure/displayed.hpp"
#include "measure/perceive.hpp"

#include <fmt/core.h>

#include <cstring>

namespace rampkit {
namespace {

using HeatColors = std::array<std::array<uint8_t, 3>, 256>;

/// Black through purple and orange to pale yellow, and lighter all the way.
HeatColors heat_colors() {
    constexpr std::array<Vec3<double>, 5> stops{
        {{0, 0, 0}, {80, 18, 124}, {184, 56, 120}, {252, 136, 96}, {252, 252, 192}}};
    HeatColors colors{};
    for (size_t code = 0; code < colors.size(); ++code) {
        const double position = static_cast<double>(code) * (stops.size() - 1) / 255;
        const size_t stop = std::min(static_cast<size_t>(position), stops.size() - 2);
        for (size_t i = 0; i < 3; ++i)
            colors[code][i] = static_cast<uint8_t>(std::lround(
                mix(stops[stop][i], stops[stop + 1][i], position - static_cast<double>(stop))));
    }
    return colors;
}

FlipSink map_painter(Texture& map) {
    return [&map, colors = heat_colors()](int x, int y, const Lanes& errors, size_t count) {
        const Lanes codes = multiply_add(saturate(errors), 255, 0.5);
        uint8_t* out = map.row(y) + ptrdiff_t{x} * 3;
        for (size_t lane = 0; lane < count; ++lane)
            std::memcpy(out + lane * 3, colors[static_cast<uint8_t>(codes[lane])].data(), 3);
    };
}

} // namespace

Difference compare_pictures(const Texture& a, const Texture& b, Texture* map) {
    if (map != nullptr)
        *map = Texture(a.size(), Depth::u8, false);
    const PixelDifference pixels = displayed_difference(a, b);
    Difference difference{.most_codes = pixels.most_codes,
                          .harm = pixels.harm,
                          .visible = pixels.harm >= visible_harm};
    if (map != nullptr)
        difference.flip = measure_flip(a, b, map_painter(*map));
    else if (pixels.most_codes > 0)
        difference.flip = measure_flip(a, b);
    if (difference.visible)
        difference.summary.push_back(
            fmt::format("it is largest at column {}, row {} from the top", pixels.x, pixels.y));
    return difference;
}

} // namespace rampkit
