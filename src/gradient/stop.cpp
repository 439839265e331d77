#include "gradient/stop.hpp"

#include "base/limits.hpp"

namespace rampkit {

bool GradientSpec::has_alpha() const {
    const auto is_clear = [](const Stop& stop) { return stop.color.alpha != 1; };
    return std::ranges::any_of(stops, is_clear) || std::ranges::any_of(alpha_stops, is_clear);
}

void spread_positions(std::span<double> positions) {
    if (std::isnan(positions.front()))
        positions.front() = 0;
    if (std::isnan(positions.back()))
        positions.back() = 1;
    for (size_t known = 0, next = 1; next < positions.size(); ++next) {
        if (std::isnan(positions[next]))
            continue;
        const double distance = positions[next] - positions[known];
        for (size_t i = known + 1; i < next; ++i)
            positions[i] = positions[known] + distance * static_cast<double>(i - known) /
                                                  static_cast<double>(next - known);
        known = next;
    }
}

void check_stop_count(size_t count, const Place& place) {
    if (count == 0)
        throw Error(place, "the gradient has no stops", "add a colour");
    if (count > limits::stops)
        throw Error(place, fmt::format("the gradient passes the limit of {} stops", limits::stops),
                    "use fewer; a texture cannot show that many");
}

} // namespace rampkit
