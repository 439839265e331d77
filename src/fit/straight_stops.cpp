#include "fit/straight_stops.hpp"

namespace rampkit {
namespace {

struct Knot {
    double at;
    Rgba color;
};

using Knots = std::vector<Knot>;

/// The slopes of the lines from one gate's colour that pass all gates so far.
class SlopeCone {
public:
    explicit SlopeCone(const Gate& origin) : origin_(origin) {}

    [[nodiscard]] bool is_open() const { return open_; }

    /// Narrows the cone by the next gate, and tells whether a line can end on its colour.
    bool pass(const Gate& gate) {
        const double per_length = 1 / (gate.at - origin_.at);
        bool reached = true;
        for (size_t i = 0; i < 4; ++i) {
            const double slope = (gate.color[i] - origin_.color[i]) * per_length;
            reached = reached && slope >= least_[i] && slope <= most_[i];
            least_[i] = max(least_[i], (gate.low[i] - origin_.color[i]) * per_length);
            most_[i] = min(most_[i], (gate.high[i] - origin_.color[i]) * per_length);
            open_ = open_ && least_[i] <= most_[i];
        }
        return reached;
    }

private:
    const Gate& origin_;
    Rgba least_{-HUGE_VAL, -HUGE_VAL, -HUGE_VAL, -HUGE_VAL};
    Rgba most_{HUGE_VAL, HUGE_VAL, HUGE_VAL, HUGE_VAL};
    bool open_ = true;
};

/// The shortest path with knots on the gates' own colours (Imai and Iri 1988). Going on from only
/// the furthest gates of each round keeps the time linear.
Knots shortest_path(std::span<const Gate> gates) {
    constexpr size_t beam = 16;
    constexpr size_t unreached = SIZE_MAX;
    std::vector<size_t> previous(gates.size(), unreached);
    previous[0] = 0;
    for (std::vector<size_t> front{0}; previous.back() == unreached;) {
        std::vector<size_t> next;
        for (const size_t start : front) {
            SlopeCone cone(gates[start]);
            for (size_t end = start + 1; end < gates.size() && cone.is_open(); ++end)
                if (cone.pass(gates[end]) && previous[end] == unreached) {
                    previous[end] = start;
                    next.push_back(end);
                }
        }
        std::ranges::sort(next, std::greater());
        next.resize(std::min(next.size(), beam));
        next.push_back(front.front());
        front = std::move(next);
        std::ranges::sort(front, std::greater());
    }
    Knots knots;
    for (size_t i = gates.size() - 1; knots.empty() || knots.back().at != gates[0].at;
         i = previous[i])
        knots.push_back({gates[i].at, gates[i].color});
    std::ranges::reverse(knots);
    return knots;
}

/// Fits the gates between two hard edges. Knots leave the gates' positions and colours here,
/// since a corner mostly lies between two texels.
class StraightFit {
public:
    StraightFit(const FitProfile& profile, std::span<const Gate> gates)
        : profile_(profile), gates_(gates), sums_(1) {
        for (const Gate& gate : gates) {
            Sums sums = sums_.back();
            sums.x += gate.at;
            sums.xx += gate.at * gate.at;
            for (size_t i = 0; i < 4; ++i) {
                sums.y[i] += gate.middle[i];
                sums.xy[i] += gate.at * gate.middle[i];
            }
            sums_.push_back(sums);
        }
    }

    [[nodiscard]] Knots fit(double from, double to) const {
        Rgba mean = sums_.back().y;
        for (double& channel : mean)
            channel /= static_cast<double>(gates_.size());
        if (Knots flat{{from, snapped(mean)}, {to, snapped(mean)}}; passes(flat))
            return flat;
        Knots knots = shortest_path(gates_);
        if (from < knots.front().at)
            knots.insert(knots.begin(), {from, knots.front().color});
        if (to > knots.back().at)
            knots.push_back({to, knots.back().color});
        for (size_t round = 0, before = SIZE_MAX; round < 8 && knots.size() < before; ++round) {
            before = knots.size();
            knots = pruned(polished(std::move(knots)));
        }
        return knots;
    }

private:
    /// Over the gates before an index, so that a least-squares line takes constant time.
    struct Sums {
        double x = 0;
        double xx = 0;
        Rgba y{};
        Rgba xy{};
    };

    /// The squared error as a function of one knot's colour c: constant - 2 pull c + weight c^2.
    struct Parabola {
        double constant = 0;
        Rgba pull{};
        double weight = 0;

        [[nodiscard]] double least() const {
            double error = constant;
            for (const double part : pull)
                error -= weight > 1e-6 ? part * part / weight : 0;
            return error;
        }
    };

    [[nodiscard]] Rgba snapped(const Rgba& color) const {
        return rounded(color, profile_.whole_codes ? 255 : 1e9);
    }

    /// A gate at the very end belongs to the last segment.
    [[nodiscard]] size_t index_at(double at) const {
        return at >= gates_.back().at
                   ? gates_.size()
                   : static_cast<size_t>(std::ranges::lower_bound(gates_, at, {}, &Gate::at) -
                                         gates_.begin());
    }

    [[nodiscard]] double worst_miss(std::span<const Knot> knots) const {
        double worst = 0;
        auto gate = std::ranges::lower_bound(gates_, knots[0].at, {}, &Gate::at);
        for (size_t k = 1; k < knots.size(); ++k)
            for (; gate != gates_.end() && gate->at <= knots[k].at; ++gate) {
                const double width = knots[k].at - knots[k - 1].at;
                Rgba color{};
                for (size_t i = 0; i < 4; ++i)
                    color[i] = mix(knots[k - 1].color[i], knots[k].color[i],
                                   width > 0 ? (gate->at - knots[k - 1].at) / width : 1);
                worst = max(worst, gate->miss(color));
            }
        return worst;
    }

    [[nodiscard]] bool passes(std::span<const Knot> knots) const {
        return worst_miss(knots) <= 0 && std::ranges::all_of(knots, [&](const Knot& knot) {
                   return profile_.admits_corner(knot.at, knot.color);
               });
    }

    /// Adds the segment between `fixed` and a knot at `at`. w is that knot's weight at a gate.
    void add_segment(Parabola& error, const Knot& fixed, double at) const {
        const size_t first = index_at(min(fixed.at, at));
        const size_t end = index_at(max(fixed.at, at));
        if (first == end)
            return;
        const auto count = static_cast<double>(end - first);
        const double x = sums_[end].x - sums_[first].x;
        const double length = at - fixed.at;
        const double w = (x - count * fixed.at) / length;
        const double ww =
            (sums_[end].xx - sums_[first].xx - fixed.at * (2 * x - count * fixed.at)) /
            (length * length);
        error.weight += ww;
        for (size_t i = 0; i < 4; ++i) {
            const double y = sums_[end].y[i] - sums_[first].y[i];
            const double wy = (sums_[end].xy[i] - sums_[first].xy[i] - fixed.at * y) / length;
            const double known = fixed.color[i];
            error.constant += known * known * (count - 2 * w + ww) - 2 * known * (y - wy);
            error.pull[i] += wy - known * (w - ww);
        }
    }

    [[nodiscard]] Parabola error_with(std::span<const Knot> knots, size_t k, double at) const {
        Parabola error;
        if (k > 0)
            add_segment(error, knots[k - 1], at);
        if (k + 1 < knots.size())
            add_segment(error, knots[k + 1], at);
        return error;
    }

    /// Gives a knot the position and colour of least squared error. An end stays where it is.
    void settle(std::span<Knot> knots, size_t k) const {
        Parabola best = error_with(knots, k, knots[k].at);
        if (k > 0 && k + 1 < knots.size()) {
            const double room = knots[k + 1].at - knots[k - 1].at;
            const double finest = min(room, 1 / static_cast<double>(gates_.size())) / 1024;
            for (double stride = room / 4; stride > finest;) {
                const double start = knots[k].at;
                for (const double at : {start - stride, start + stride}) {
                    if (at <= knots[k - 1].at + finest || at >= knots[k + 1].at - finest)
                        continue;
                    if (const Parabola error = error_with(knots, k, at);
                        error.least() < best.least() - 1e-12) {
                        best = error;
                        knots[k].at = at;
                    }
                }
                stride /= knots[k].at == start ? 2 : 1;
            }
        }
        if (best.weight > 1e-6)
            knots[k].color = snapped({best.pull[0] / best.weight, best.pull[1] / best.weight,
                                      best.pull[2] / best.weight, best.pull[3] / best.weight});
    }

    [[nodiscard]] Knots polished(Knots knots) const {
        for (size_t k = 0; k < knots.size(); ++k) {
            const Knot before = knots[k];
            settle(knots, k);
            const size_t first = k - (k > 0 ? 1 : 0);
            if (!passes(std::span(knots).subspan(first, std::min(k + 2, knots.size()) - first)))
                knots[k] = before;
        }
        return knots;
    }

    /// Settles the knots from `first` to `last` in turn, until the gates are passed or no longer
    /// come much nearer.
    [[nodiscard]] bool mend(std::span<Knot> knots, size_t first, size_t last, int sweeps) const {
        double before = HUGE_VAL;
        for (double miss = worst_miss(knots); sweeps-- > 0 && miss > 0 && miss < 0.7 * before;
             before = std::exchange(miss, worst_miss(knots)))
            for (size_t k = first; k <= last; ++k)
                settle(knots, k);
        return passes(knots);
    }

    /// Drops each knot that its neighbours can make up for by moving.
    [[nodiscard]] Knots pruned(Knots knots) const {
        // With this many knots the ramp is noise, and a long search saves few of them.
        const bool thorough = knots.size() <= 256;
        const size_t reach = thorough ? 3 : 2;
        Knots kept{knots.front()};
        for (size_t k = 1; k + 1 < knots.size(); ++k) {
            const std::span before = std::span(kept).last(std::min(reach, kept.size()));
            const std::span after =
                std::span(knots).subspan(k + 1, std::min(reach, knots.size() - k - 1));
            Knots trial(before.begin(), before.end());
            trial.insert(trial.end(), after.begin(), after.end());
            // The outermost knots hold the segments beyond them in place.
            const size_t first = before.size() == kept.size() ? 0 : 1;
            const size_t last = trial.size() - (k + 1 + after.size() == knots.size() ? 1 : 2);
            if (mend(trial, before.size() - 1, before.size(), 1) ||
                (thorough && mend(trial, first, last, 6))) {
                std::ranges::copy(std::span(trial).first(before.size()), before.begin());
                std::ranges::copy(std::span(trial).last(after.size()), after.begin());
            } else {
                kept.push_back(knots[k]);
            }
        }
        kept.push_back(knots.back());
        return kept;
    }

    const FitProfile& profile_;
    std::span<const Gate> gates_;
    std::vector<Sums> sums_;
};

} // namespace

std::vector<Stop> fit_straight_stops(const FitProfile& profile) {
    std::vector<Stop> stops;
    for (auto first = profile.gates.begin(); first != profile.gates.end();) {
        const auto end = std::find_if(first + 1, profile.gates.end(),
                                      [](const Gate& gate) { return gate.edge.has_value(); });
        const double to = end == profile.gates.end() ? end[-1].at : end->edge.value_or(0);
        for (const Knot& knot :
             StraightFit(profile, {first, end}).fit(first->edge.value_or(first->at), to))
            stops.push_back({knot.at, color_of(knot.color)});
        first = end;
    }
    return stops;
}

} // namespace rampkit
