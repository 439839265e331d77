#include "fit/tidy_stops.hpp"

namespace rampkit {
namespace {

using StopIterator = std::vector<Stop>::iterator;

/// Calls `edit(nearby, stop)` on a copy of the stops around the kth, and keeps the result if it is
/// admitted. The edit may touch the stop and the two after it. A spline feels that two stops
/// further on, and is shaped there by one more.
template <class Edit>
bool try_edit(std::vector<Stop>& stops, size_t k, const FitProfile& profile, const Edit& edit) {
    const auto first = stops.begin() + static_cast<ptrdiff_t>(k - std::min<size_t>(k, 3));
    const auto end = stops.begin() + static_cast<ptrdiff_t>(std::min(k + 6, stops.size()));
    std::vector<Stop> nearby(first, end);
    edit(nearby, nearby.begin() + static_cast<ptrdiff_t>(std::min<size_t>(k, 3)));
    if (!std::ranges::is_sorted(nearby, {}, &Stop::at) ||
        !profile.admits(Gradient({nearby}), k < 3 ? -HUGE_VAL : stops[k - 2].at,
                        k + 5 < stops.size() ? stops[k + 4].at : HUGE_VAL))
        return false;
    if (!std::ranges::all_of(nearby, [&](const Stop& stop) {
            return profile.admits_corner(stop.at, rgba_of(stop.color));
        }))
        return false;
    stops.erase(std::ranges::copy(nearby, first).out, end);
    return true;
}

bool try_dropping(std::vector<Stop>& stops, size_t k, const FitProfile& profile) {
    return stops.size() > 1 &&
           try_edit(stops, k, profile,
                    [](std::vector<Stop>& nearby, StopIterator stop) { nearby.erase(stop); });
}

void shorten_color(std::vector<Stop>& stops, size_t k, const FitProfile& profile) {
    const Rgba exact = rgba_of(stops[k].color);
    for (const double steps : {255.0, 1e3, 1e4, 1e5, 1e6, 1e7})
        if (const Rgba shorter = rounded(exact, steps);
            shorter == exact ||
            try_edit(stops, k, profile, [&](std::vector<Stop>&, StopIterator stop) {
                stop->color = color_of(shorter);
            }))
            return;
}

/// Stops at one position move together.
void shorten_position(std::vector<Stop>& stops, size_t k, const FitProfile& profile) {
    constexpr double furthest = 0.0015;
    const double exact = stops[k].at;
    if (std::round(exact * 1e3) / 1e3 == exact)
        return;
    for (const double steps : {1e2, 1e3, 1e4, 1e5, 1e6, 1e7, 1e8})
        // A hard edge may only be able to move one way.
        for (const double whole : {std::round(exact * steps), std::floor(exact * steps)}) {
            const double shorter = whole / steps + 0.0;
            const auto move = [&](std::vector<Stop>& nearby, StopIterator stop) {
                for (int i = 0; i < 3 && stop != nearby.end() && stop->at == exact; ++i, ++stop)
                    stop->at = shorter;
            };
            const bool is_near = std::abs(shorter - exact) <
                                 (whole == std::round(exact * steps) ? furthest : furthest / 100);
            if (shorter == exact || (is_near && try_edit(stops, k, profile, move)))
                return;
        }
}

} // namespace

void drop_needless_stops(std::vector<Stop>& stops, const FitProfile& profile) {
    const auto step_to_edge = [](std::vector<Stop>& nearby, StopIterator stop) {
        stop->onward.ease = {Ease::Kind::step};
        nearby.erase(stop + 1);
    };
    for (size_t k = stops.size(); k-- > 0;)
        if (k + 2 < stops.size() && stops[k + 1].at == stops[k + 2].at)
            try_edit(stops, k, profile, step_to_edge);
    for (size_t k = stops.size(); k-- > 0;)
        if ((k == 0 || stops[k - 1].at != stops[k].at) &&
            (k + 1 == stops.size() || stops[k + 1].at != stops[k].at))
            try_dropping(stops, k, profile);
}

void shorten_numbers(std::vector<Stop>& stops, const FitProfile& profile) {
    for (size_t k = stops.size() - 1; k-- > 0;)
        if (stops[k].at == stops[k + 1].at &&
            rounded(rgba_of(stops[k].color), 255) == rounded(rgba_of(stops[k + 1].color), 255))
            try_dropping(stops, k, profile);
    for (size_t k = 0; k < stops.size(); ++k)
        shorten_color(stops, k, profile);
    if (is_evenly_spaced(stops))
        return;
    for (size_t k = 0; k < stops.size(); ++k)
        shorten_position(stops, k, profile);
}

bool is_evenly_spaced(std::span<const Stop> stops) {
    const bool bands = std::ranges::all_of(
        stops, [](const Stop& stop) { return stop.onward.ease.kind == Ease::Kind::step; });
    const auto parts = static_cast<double>(stops.size() - (bands ? 0 : 1));
    for (size_t i = 0; i < stops.size(); ++i)
        if (std::abs(stops[i].at * parts - static_cast<double>(i)) > 1e-9)
            return false;
    return true;
}

} // namespace rampkit
