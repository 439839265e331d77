// GIMP gradients, as its app/core/gimpgradient.c draws them.

#include "base/limits.hpp"
#include "gradient/formats/reading.hpp"

namespace rampkit {
namespace {

enum class GimpBlend { linear, curved, sine, sphere_increasing, sphere_decreasing, step };
enum class GimpColoring { rgb, hue_rising, hue_falling };

struct GimpSegment {
    double left = 0;
    double middle = 0;
    double right = 0;
    Color from;
    Color to;
    GimpBlend blend{};
    GimpColoring coloring{};
};

int gimp_code(double value, int highest, std::string_view what, const Place& place) {
    if (value < 0 || value > highest || value != std::floor(value))
        throw Error(place, fmt::format("{} is not one of GIMP's {}", value, what),
                    fmt::format("they run from 0 to {}", highest));
    return static_cast<int>(value);
}

GimpSegment read_gimp_segment(std::string_view line, const Place& place,
                              ForeignGradient& gradient) {
    // Commas never separate fields, so they are decimal commas.
    const std::string with_points = replace_all(line, ",", ".");
    std::string_view rest = with_points;
    std::vector<double> n = take_numbers(rest, 15);
    if (!rest.empty() || (n.size() != 13 && n.size() != 15))
        throw Error(place, "this is not a whole segment",
                    "a segment is a line of 13 or 15 numbers");
    n.resize(15);
    const auto color = [&](size_t first, double written_type) {
        const int type = gimp_code(written_type, 4, "colour types", place);
        if (type == 0)
            return Color{Space::srgb,
                         {saturate(n[first]), saturate(n[first + 1]), saturate(n[first + 2])},
                         saturate(n[first + 3])};
        Color tool = tool_color(type <= 2, gradient);
        tool.alpha = type % 2;
        return tool;
    };
    return {n[0],
            clamp(n[1], n[0], n[2]),
            n[2],
            color(3, n[13]),
            color(7, n[14]),
            static_cast<GimpBlend>(gimp_code(n[11], 5, "blend functions", place)),
            static_cast<GimpColoring>(gimp_code(n[12], 2, "colouring types", place))};
}

/// To GIMP a grey's hue is red, and equal hues are a full turn apart.
void turn_through_hues(Stop& first, Stop& last, bool rising) {
    for (Stop* stop : {&first, &last}) {
        stop->color = stop->color.in(Space::hsv);
        if (std::isnan(stop->color.coordinates[0]))
            stop->color.coordinates[0] = 0;
    }
    constexpr double nudge = 1e-6;
    if (std::abs(first.color.coordinates[0] - last.color.coordinates[0]) < nudge)
        last.color.coordinates[0] = first.color.coordinates[0] + (rising ? -nudge : nudge);
    first.onward.space = Space::hsv;
    first.onward.hue = rising ? HueMethod::increasing : HueMethod::decreasing;
}

void add_gimp_stops(const GimpSegment& segment, std::vector<Stop>& stops) {
    Stop first{segment.left, segment.from};
    Stop last{segment.right, segment.to};
    const double width = segment.right - segment.left;
    const double midpoint = width > 0 ? (segment.middle - segment.left) / width : 0.5;
    // Positions have six decimals, so a middle that was never moved is a little off.
    const bool moved = std::abs(midpoint - 0.5) * width > 2e-6;
    if (segment.blend == GimpBlend::step) {
        first.onward.ease.kind = Ease::Kind::step;
        stops.insert(stops.end(), {first, {segment.middle, segment.to}, last});
    } else if (segment.blend == GimpBlend::linear && segment.coloring == GimpColoring::rgb &&
               moved) {
        Color half{.alpha = mix(first.color.alpha, last.color.alpha, 0.5)};
        for (size_t i = 0; i < 3; ++i)
            half.coordinates[i] = mix(first.color.coordinates[i], last.color.coordinates[i], 0.5);
        stops.insert(stops.end(), {first, {segment.middle, half}, last});
    } else {
        using Kind = Ease::Kind;
        constexpr std::array eases{Kind::linear, Kind::linear, Kind::sine, Kind::sphere_increasing,
                                   Kind::sphere_decreasing};
        first.onward = {.ease = {eases.at(static_cast<size_t>(segment.blend))},
                        .midpoint = moved ? midpoint : 0.5,
                        .bent = segment.blend != GimpBlend::curved};
        if (segment.coloring != GimpColoring::rgb)
            turn_through_hues(first, last, segment.coloring == GimpColoring::hue_rising);
        stops.insert(stops.end(), {first, last});
    }
}

} // namespace

GradientEntries read_ggr(std::string_view text, const std::string& file) {
    LineReader lines(text, file);
    if (!lines.next().starts_with("GIMP Gradient"))
        throw Error({file, 1, 1}, "this is not a GIMP gradient",
                    "its first line must be 'GIMP Gradient'");
    std::string_view line = lines.next();
    std::string name;
    if (line.starts_with("Name:")) {
        name = line.substr(5);
        line = lines.next();
    }
    const double count = parse_number(line).value_or(0);
    if (count < 1 || count != std::floor(count))
        throw Error(lines.place(), "the count of segments is missing", "export the gradient again");
    check_stop_count(static_cast<size_t>(min(count, limits::stops)) + 1, lines.place());

    constexpr double slack = 1e-4;
    ForeignGradient gradient;
    double reached = 0;
    for (int i = 0; i < count; ++i) {
        line = lines.next();
        if (line.empty())
            throw Error(lines.place(),
                        fmt::format("the file ends after {} of its {} segments", i, count),
                        "copy or export it again");
        GimpSegment segment = read_gimp_segment(line, lines.place(), gradient);
        if (std::abs(segment.left - reached) > slack || segment.right < segment.left ||
            (i + 1 == count && std::abs(segment.right - 1) > slack))
            throw Error(lines.place(), "the segments do not run from 0 to 1 without gaps",
                        "each must start where the last one ended");
        segment.left = reached;
        segment.right = reached = max(segment.right, reached);
        segment.middle = max(segment.middle, segment.left);
        add_gimp_stops(segment, gradient.spec.stops);
    }
    return only_entry(std::move(name), std::move(gradient));
}

} // namespace rampkit
