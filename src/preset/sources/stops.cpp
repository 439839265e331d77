#include "preset/sources/stops.hpp"

#include "color/css_color.hpp"

#include <limits>

namespace rampkit {
namespace {

constexpr double no_position = std::numeric_limits<double>::quiet_NaN();

Color read_stop_color(const Node& node, WrittenStops::Kind kind) {
    return kind == WrittenStops::Kind::color ? read_color(node)
                                             : Color{.alpha = node.unit_fraction()};
}

} // namespace

Interpolation read_interpolation(const Node& map, Interpolation inherited) {
    inherited.space = map["space"].optional_choice(space_names).value_or(inherited.space);
    inherited.hue = map["hue"].optional_choice(hue_method_names).value_or(inherited.hue);
    if (const Node ease = map["ease"])
        inherited.ease = read_ease(ease);
    if (const Node midpoint = map["midpoint"])
        inherited.midpoint = midpoint.unit_fraction();
    return inherited;
}

void place_stops(std::vector<Stop>& stops) {
    std::vector<double> positions;
    positions.reserve(stops.size() + 1);
    for (const Stop& stop : stops)
        positions.push_back(stop.at);
    if (std::ranges::all_of(stops, [](const Stop& stop) {
            return std::isnan(stop.at) && stop.onward.ease.kind == Ease::Kind::step;
        }))
        positions.push_back(1);
    spread_positions(positions);
    for (size_t i = 0; i < stops.size(); ++i)
        stops[i].at = positions[i];
}

WrittenStops::WrittenStops(const Node& list, Kind kind, const Interpolation& inherited) {
    check_stop_count(list.items().size(), list.place());
    stops_.reserve(list.items().size());
    for (const Node& item : list.items())
        stops_.push_back(item.is_map() ? read_stop(item, kind, inherited)
                                       : Stop{no_position, read_stop_color(item, kind), inherited});
}

Stop WrittenStops::read_stop(const Node& map, Kind kind, const Interpolation& inherited) {
    if (kind == Kind::color)
        map.allow_keys({"at", "color", "intensity", "blur", "space", "hue", "ease", "midpoint"});
    else
        map.allow_keys({"at", "alpha", "blur", "ease", "midpoint"});
    Stop stop{read_position(map["at"]),
              read_stop_color(map.required(kind == Kind::color ? "color" : "alpha"), kind),
              read_interpolation(map, inherited)};
    if (const Node intensity = map["intensity"])
        stop.intensity = intensity.number(0, 1e18);
    if (const Node blur = map["blur"])
        stop.blur = blur.unit_fraction();
    return stop;
}

double WrittenStops::read_position(const Node& at) {
    if (!at)
        return no_position;
    const std::string written = lowercase(trim(at.text()));
    for (const std::string_view unit : {"deg", "\u00B0"})
        if (written.ends_with(unit)) {
            const Node number =
                Node::scalar(written.substr(0, written.size() - unit.size()), at.place());
            angles_.push_back({stops_.size(), number.number(0, 180), at});
            return 0;
        }
    // A stop may lie a little outside the ramp. One this far out is on another scale.
    if (!written.ends_with('%') && at.number() > 4)
        at.fail("positions run from 0 to 1", fmt::format("did you mean {0}% or {0}deg?", written));
    return clamp(at.fraction(), -1e9, 1e9);
}

bool WrittenStops::has_alpha() const {
    return std::ranges::any_of(stops_, [](const Stop& stop) { return stop.color.alpha != 1; });
}

std::vector<Stop> WrittenStops::placed(const AnglePlacer& place_angle) const {
    std::vector<Stop> stops = stops_;
    for (const Angle& angle : angles_)
        stops[angle.stop].at = place_angle(angle.degrees, angle.node);
    if (!stops.empty())
        place_stops(stops);
    return stops;
}

} // namespace rampkit
