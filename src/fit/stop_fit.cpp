#include "fit/stop_fit.hpp"

#include "fit/straight_stops.hpp"
#include "fit/tidy_stops.hpp"

namespace rampkit {
namespace {

using Stops = std::vector<Stop>;

/// The stops at the ends and at hard edges.
Stops framing_stops(const Stops& straight, const Interpolation& style) {
    Stops frame;
    for (size_t k = 0; k < straight.size(); ++k)
        if (k == 0 || k + 1 == straight.size() || straight[k - 1].at == straight[k].at ||
            straight[k + 1].at == straight[k].at)
            frame.push_back({straight[k].at, straight[k].color, style});
    return frame;
}

/// Adds a stop at the gate that is missed most, as Douglas and Peucker do, until all are passed.
std::optional<Stops> fit_by_splitting(Stops stops, const FitProfile& profile, size_t most) {
    std::vector<double> misses(profile.gates.size());
    for (std::span<const Gate> changed = profile.gates; stops.size() <= most;) {
        const Gradient gradient({stops});
        for (const Gate& gate : changed)
            misses[static_cast<size_t>(&gate - profile.gates.data())] =
                gate.miss(gradient.at(gate.at));
        const auto worst = std::ranges::max_element(misses);
        if (*worst <= 0)
            return stops;
        const Gate& gate = profile.gates[static_cast<size_t>(worst - misses.begin())];
        const Stop added{gate.at, color_of(gate.color), stops[0].onward};
        const auto place =
            stops.insert(std::ranges::upper_bound(stops, gate.at, {}, &Stop::at), added);
        changed = profile.between(place - stops.begin() > 2 ? place[-2].at : -HUGE_VAL,
                                  stops.end() - place > 3 ? place[2].at : HUGE_VAL);
    }
    return std::nullopt;
}

/// The toon ramp: two colours and a soft edge. Where the edge starts and ends cannot be seen in
/// rounded texels, so they follow from its middle part.
std::optional<Stops> fit_soft_edge(const FitProfile& profile) {
    const Rgba& first = profile.gates.front().color;
    const Rgba& last = profile.gates.back().color;
    double span = 0;
    for (size_t i = 0; i < 4; ++i)
        span += (last[i] - first[i]) * (last[i] - first[i]);
    // The sums for a line from t, the inverse of smoothstep, to the position x.
    double count = 0, x = 0, t = 0, xt = 0, tt = 0;
    for (const Gate& gate : profile.gates) {
        double done = 0;
        for (size_t i = 0; i < 4; ++i)
            done += (gate.middle[i] - first[i]) * (last[i] - first[i]) / max(span, 1e-12);
        if (done < 0.05 || done > 0.95)
            continue;
        const double along = 0.5 - std::sin(std::asin(1 - 2 * done) / 3);
        count += 1;
        x += gate.at;
        t += along;
        xt += gate.at * along;
        tt += along * along;
    }
    const double spread = count * tt - t * t;
    if (spread < 1e-9)
        return std::nullopt;
    const double width = (count * xt - x * t) / spread;
    const double start = (x - width * t) / count;
    const Interpolation soft{.ease = {Ease::Kind::smooth}};
    Stops stops{{start, color_of(first), soft}, {start + width, color_of(last), soft}};
    return width > 0 && profile.admits(Gradient({stops})) ? std::optional(stops) : std::nullopt;
}

/// Nothing if a preset has no word for a space or an ease.
std::optional<Stops> in_preset_terms(Stops stops) {
    std::ranges::stable_sort(stops, {}, &Stop::at);
    for (Stop& stop : stops) {
        Interpolation& onward = stop.onward;
        if (name_of(space_names, onward.space).empty() || ease_name(onward.ease.kind).empty())
            return std::nullopt;
        stop.color = color_of(rgba_of(stop.color));
        onward.midpoint = onward.bent ? 0.5 : std::round(onward.midpoint * 1e5) / 1e5;
        onward.bent = false;
        onward.ease.parameters = {1};
    }
    return stops;
}

} // namespace

std::vector<Stop> fit_stops(const FitProfile& profile) {
    const Stops straight = fit_straight_stops(profile);
    Stops best = straight;
    drop_needless_stops(best, profile);

    // Past this many, a ramp is noise or detail that no curve follows.
    constexpr size_t most_for_curves = 64;
    const auto worth_trying = [&] { return best.size() > 2 && best.size() <= most_for_curves; };
    if (worth_trying())
        best = fit_soft_edge(profile).value_or(best);
    for (const Interpolation& style : {Interpolation{Space::linear},
                                       {Space::oklab},
                                       {.ease = {Ease::Kind::catmull_rom, {1}}},
                                       {.ease = {Ease::Kind::smooth}},
                                       {.ease = {Ease::Kind::spline}}}) {
        if (!worth_trying())
            break;
        if (std::optional<Stops> curved =
                fit_by_splitting(framing_stops(straight, style), profile, best.size() + 3)) {
            drop_needless_stops(*curved, profile);
            if (curved->size() < best.size())
                best = std::move(*curved);
        }
    }
    shorten_numbers(best, profile);
    for (Stop& stop : best)
        stop.intensity = profile.intensity;
    return best;
}

RestatedStops restate_stops(const GradientSpec& spec) {
    const FitProfile profile = gradient_profile(spec);
    std::optional<Stops> own = in_preset_terms(spec.stops);
    if (!own || profile.intensity != 1 || !profile.admits(Gradient({*own})))
        return {fit_stops(profile), true};
    shorten_numbers(*own, profile);
    return {std::move(*own)};
}

} // namespace rampkit
