#include "gradient/segment.hpp"

namespace rampkit {
namespace {

Tone<double> tone_of(const Stop& stop, Space space) {
    const Color color = stop.color.in(space);
    const auto [x, y, z] = color.coordinates;
    return {x, y, z, color.alpha, stop.intensity};
}

/// How far the hue turns on its way from one angle to the other.
double hue_turn(double from, double to, HueMethod method) {
    const auto wrap = [](double hue) { return hue - std::floor(hue / 360) * 360; };
    const double exact = wrap(to) - wrap(from);
    // Conversions leave equal or opposite hues a rounding error apart, which must not pick the way.
    const double half_turns = std::round(exact / 180) * 180;
    const double turn = std::abs(exact - half_turns) < 1e-9 ? std::fmod(half_turns, 360) : exact;
    switch (method) {
    case HueMethod::shorter: return turn > 180 ? turn - 360 : turn < -180 ? turn + 360 : turn;
    case HueMethod::longer:
        return std::abs(turn) >= 180 ? turn : turn > 0 ? turn - 360 : turn + 360;
    case HueMethod::increasing: return turn < 0 ? turn + 360 : turn;
    default: return turn > 0 ? turn - 360 : turn;
    }
}

/// CSS Color 4, section 12: convert, fill in `none`, settle the hues, premultiply.
Segment straight_segment(const Stop& first, const Stop& last, const Interpolation& interpolation,
                         bool premultiplied) {
    Segment segment{first.at,
                    last.at - first.at,
                    interpolation,
                    false,
                    tone_of(first, interpolation.space),
                    tone_of(last, interpolation.space)};
    Tone<double>& from = segment.from;
    Tone<double>& to = segment.to;
    for (size_t i = 0; i < from.size(); ++i) {
        if (std::isnan(from[i]))
            from[i] = std::isnan(to[i]) ? 0 : to[i];
        if (std::isnan(to[i]))
            to[i] = from[i];
    }
    const std::optional<size_t> hue = hue_index(interpolation.space);
    if (hue)
        to[*hue] = from[*hue] + hue_turn(from[*hue], to[*hue], interpolation.hue);
    segment.premultiplied = premultiplied && from[alpha_part] != to[alpha_part];
    for (size_t i = 0; i < 3 && segment.premultiplied; ++i) {
        from[i] *= i == hue ? 1 : from[alpha_part];
        to[i] *= i == hue ? 1 : to[alpha_part];
    }
    return segment;
}

/// One part's straight line across a segment. A width of 0 means that there is no such segment.
struct Secant {
    double width = 0;
    double slope = 0;
};

/// The tangent where `own` meets `neighbour`; `opposite` lies at its other end. Fritsch and
/// Butland 1984 at an inner stop, and Moler's three-point rule at an outer one.
double monotone_slope(Secant own, Secant neighbour, Secant opposite) {
    if (neighbour.width > 0) {
        if (own.slope * neighbour.slope <= 0)
            return 0;
        const double own_weight = 2 * neighbour.width + own.width;
        const double other_weight = neighbour.width + 2 * own.width;
        return (own_weight + other_weight) /
               (own_weight / own.slope + other_weight / neighbour.slope);
    }
    if (opposite.width == 0)
        return own.slope;
    const double slope =
        own.slope + (own.slope - opposite.slope) * own.width / (own.width + opposite.width);
    return std::clamp(slope, std::min(0.0, 3 * own.slope), std::max(0.0, 3 * own.slope));
}

void bend_as_spline(Segment& segment, std::span<const Stop> stops, size_t first) {
    const auto neighbour = [&](size_t start) {
        if (start >= stops.size() - 1 || stops[start].onward.ease.kind == Ease::Kind::step)
            return Segment{};
        return straight_segment(stops[start], stops[start + 1], segment.interpolation, false);
    };
    const Segment before = first == 0 ? Segment{} : neighbour(first - 1);
    const Segment after = neighbour(first + 1);
    const Ease& ease = segment.interpolation.ease;
    for (size_t i = 0; i < segment.from.size(); ++i) {
        if (ease.kind == Ease::Kind::catmull_rom) {
            // A tangent is the mean of the two rises that meet there, whatever their widths.
            const auto rise = [i](const Segment& s) { return s.to[i] - s.from[i]; };
            segment.bend_from[i] = (rise(before) - rise(segment)) / 2 * ease.parameters[0];
            segment.bend_to[i] = (rise(after) - rise(segment)) / 2 * ease.parameters[0];
            continue;
        }
        const auto secant = [i](const Segment& s) {
            return s.width > 0 ? Secant{s.width, (s.to[i] - s.from[i]) / s.width} : Secant{};
        };
        const Secant own = secant(segment);
        segment.bend_from[i] =
            (monotone_slope(own, secant(before), secant(after)) - own.slope) * own.width;
        segment.bend_to[i] =
            (monotone_slope(own, secant(after), secant(before)) - own.slope) * own.width;
    }
}

} // namespace

template <class Number>
Tone<Number> Segment::at(const Number& position) const {
    Number x = width > 0 ? saturate((position - start) / width) : Number(0.0);
    if (interpolation.midpoint != 0.5)
        x = interpolation.bent ? bent_line(x, interpolation.midpoint)
                               : hint_curve(x, interpolation.midpoint);
    const Number weight = interpolation.ease(x);
    const auto part = [&](size_t i) -> Number {
        if (bend_from[i] == 0 && bend_to[i] == 0)
            return mix(from[i], to[i], weight);
        return multiply_add(weight * (1 - weight), mix(bend_from[i], -bend_to[i], weight),
                            mix(from[i], to[i], weight));
    };
    Tone<Number> tone{part(0), part(1), part(2), part(alpha_part), part(intensity_part)};
    for (size_t i = 0; i < 3 && premultiplied; ++i) {
        // At the clear end the colour is the other end's, so filtering brings in no dark fringe.
        const double limit = (from[i] + to[i]) / (from[alpha_part] + to[alpha_part]);
        if (i != hue_index(interpolation.space))
            tone[i] = select(tone[alpha_part] > 0, tone[i] / tone[alpha_part], limit);
    }
    return tone;
}

template Tone<double> Segment::at(const double&) const;
template Tone<Lanes> Segment::at(const Lanes&) const;

std::vector<Segment> make_segments(std::span<const Stop> stops, bool premultiplied) {
    const auto hold = [](const Stop& stop) {
        return straight_segment(stop, stop, {.space = stop.onward.space}, false);
    };
    std::vector<Segment> segments;
    segments.reserve(stops.size() + 1);
    segments.push_back(hold(stops.front()));
    for (size_t i = 0; i + 1 < stops.size(); ++i) {
        segments.push_back(
            straight_segment(stops[i], stops[i + 1], stops[i].onward, premultiplied));
        const Ease::Kind kind = stops[i].onward.ease.kind;
        if (kind == Ease::Kind::spline || kind == Ease::Kind::catmull_rom)
            bend_as_spline(segments.back(), stops, i);
    }
    segments.push_back(hold(stops.back()));
    return segments;
}

} // namespace rampkit
