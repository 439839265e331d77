#pragma once

#include "base/node.hpp"
#include "gradient/stop.hpp"

#include <functional>

namespace rampkit {

/// `inherited`, changed by the map's `space`, `hue`, `ease` and `midpoint`.
Interpolation read_interpolation(const Node& map, Interpolation inherited = {});

/// Spaces stops evenly where their position is NaN. If none has a position and they step, n stops
/// make n equal bands.
void place_stops(std::vector<Stop>& stops);

/// Stops as a preset writes them. Angles have no position until the model is known.
class WrittenStops {
public:
    enum class Kind { color, alpha };
    /// Gives the position of an angle from the light, in degrees, written at a node.
    using AnglePlacer = std::function<double(double, const Node&)>;

    WrittenStops() = default;
    WrittenStops(const Node& list, Kind kind, const Interpolation& inherited);

    [[nodiscard]] bool has_alpha() const;
    [[nodiscard]] std::vector<Stop> placed(const AnglePlacer& place_angle) const;

private:
    struct Angle {
        size_t stop;
        double degrees;
        Node node;
    };

    Stop read_stop(const Node& map, Kind kind, const Interpolation& inherited);
    double read_position(const Node& at);

    std::vector<Stop> stops_;
    std::vector<Angle> angles_;
};

} // namespace rampkit
