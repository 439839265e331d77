#include "measure/change.hpp"

#include "color/css_color.hpp"
#include "measure/profile.hpp"
#include "measure/sweep.hpp"

namespace rampkit {
namespace {

/// About two pixels of the ball.
constexpr double least_move_degrees = 1;

struct Moves {
    std::vector<std::string> sentences;
    /// The angles whose change of colour a sentence explains, the smaller first.
    std::vector<std::pair<double, double>> swept;

    void add(std::string_view what, double from, double to) {
        sentences.push_back(
            fmt::format("{} moved from {:.0f}\u00B0 to {:.0f}\u00B0", what, from, to));
    }
    [[nodiscard]] bool explains(double degrees) const {
        return std::ranges::any_of(swept, [&](const auto& range) {
            return degrees >= range.first && degrees <= range.second;
        });
    }
};

std::string stepping_text(const std::vector<Band>& bands) {
    return bands.empty() ? "smooth" : counted(bands.size(), "band");
}

Moves edge_moves(const Profile& before, const Profile& after) {
    Moves moves;
    const std::vector<Band> old_bands = before.bands();
    const std::vector<Band> new_bands = after.bands();
    // An even ramp's terminator shifts with any new colour, which is not a move.
    const bool same_ends =
        distance_between(before.texels.front().oklab, after.texels.front().oklab) < visible_harm &&
        distance_between(before.texels.back().oklab, after.texels.back().oklab) < visible_harm;
    const auto edge_of = [&](const Profile& profile) {
        return same_ends ? profile.terminator_degrees() : profile.shadow_edge_degrees();
    };
    const std::optional<double> old_edge = edge_of(before);
    const std::optional<double> new_edge = edge_of(after);
    if (old_bands.size() != new_bands.size()) {
        moves.sentences.push_back(fmt::format("the ramp went from {} to {}",
                                              stepping_text(old_bands), stepping_text(new_bands)));
    }
    if (old_bands.size() != new_bands.size() || old_bands.empty()) {
        if (old_edge && new_edge && std::abs(*old_edge - *new_edge) >= 2 * least_move_degrees)
            moves.add("the shadow edge", *old_edge, *new_edge);
        return moves;
    }
    for (size_t i = 1; i < old_bands.size(); ++i) {
        const double from = old_bands[i].from_degrees;
        const double to = new_bands[i].from_degrees;
        if (std::abs(from - to) < least_move_degrees)
            continue;
        moves.add(old_edge == from ? "the shadow edge"
                                   : fmt::format("the edge between bands {} and {}", i, i + 1),
                  from, to);
        // A soft edge drags its slopes along.
        constexpr double slope_degrees = 6;
        moves.swept.emplace_back(min(from, to) - slope_degrees, max(from, to) + slope_degrees);
    }
    return moves;
}

/// Light above white is written as a multiple of a colour.
std::string light_text(const Vec3<double>& light) {
    const double peak = std::ranges::max(light);
    if (peak < 1.005)
        return hex_text({Space::linear, light});
    return fmt::format(
        "{} x {:.3g}",
        hex_text({Space::linear, each(light, [&](double channel) { return channel / peak; })}),
        peak);
}

/// `one_way` is whether the whole stretch gets lighter, or all of it darker.
std::string recoloring_text(const Vec3<double>& before, const Vec3<double>& after,
                            bool one_way = true) {
    const Vec3<double> from = perceived(before);
    const Vec3<double> to = perceived(after);
    const double lighter = to[0] - from[0];
    const bool is_hue = !one_way || std::abs(lighter) < 0.5 * distance_between(from, to);
    return fmt::format("{} ({} became {})",
                       is_hue        ? "another colour"
                       : lighter > 0 ? "lighter"
                                     : "darker",
                       light_text(before), light_text(after));
}

std::string stretch_text(double nearest_degrees, double furthest_degrees) {
    const double width = furthest_degrees - nearest_degrees;
    if (width > 175)
        return "the whole ramp";
    const std::string_view name = width > 130               ? "most of the ramp"
                                  : nearest_degrees >= 80   ? "the shadow side"
                                  : furthest_degrees > 150  ? "the shadow and part of the lit side"
                                  : furthest_degrees <= 45  ? "the highlight"
                                  : furthest_degrees <= 100 ? "the lit side"
                                                            : "the middle";
    return fmt::format("{}, from {:.0f}\u00B0 to {:.0f}\u00B0,", name, nearest_degrees,
                       furthest_degrees);
}

/// The stretches of light angle that look different, the worst first.
std::vector<std::string> recolored_stretches(const Material& before, const Material& after,
                                             const Moves& moves) {
    const Probes probes = Sweep{}.probes(Lanes(0), even_steps(0, lane_count));
    const auto light_of = [&](const Material& material) {
        ColorBlock shaded;
        material.light(probes, nullptr, shaded);
        return emitted_light(shaded);
    };
    const Vec3<Lanes> old_light = light_of(before);
    const Vec3<Lanes> new_light = light_of(after);
    const Lanes distance = distance_between(perceived(old_light), perceived(new_light));
    const Lanes lighter = perceived(new_light)[0] - perceived(old_light)[0];
    const auto degrees_at = [](size_t lane) {
        return 180.0 * static_cast<double>(lane) / (lane_count - 1);
    };

    std::multimap<float, std::string, std::greater<>> found;
    for (size_t first = 0, end = 0; first < lane_count; first = end + 1) {
        std::optional<size_t> worst;
        for (end = first; end < lane_count && distance[end] >= visible_harm; ++end)
            if (!moves.explains(degrees_at(end)) && (!worst || distance[end] > distance[*worst]))
                worst = end;
        if (!worst || degrees_at(end - first) < 2 * least_move_degrees)
            continue;
        const auto [least, most] =
            std::ranges::minmax(std::span(lighter.values).subspan(first, end - first));
        found.emplace(distance[*worst],
                      stretch_text(degrees_at(first), degrees_at(end - 1)) + " is " +
                          recoloring_text(lane_of(old_light, *worst), lane_of(new_light, *worst),
                                          least > -visible_harm || most < visible_harm));
    }
    constexpr size_t most_stretches = 3;
    std::vector<std::string> sentences;
    for (auto next = found.begin(); next != found.end() && sentences.size() < most_stretches;
         ++next)
        sentences.push_back(next->second);
    return sentences;
}

} // namespace

std::vector<std::string> describe_shading_change(const Material& before, const Material& after,
                                                 const Harm& harm) {
    const Moves moves =
        edge_moves(measure_profile(before.shading, *before.sampler, harm.view_degrees()),
                   measure_profile(after.shading, *after.sampler, harm.view_degrees()));
    std::vector<std::string> sentences = moves.sentences;
    if (harm.follows_light && !harm.follows_view)
        std::ranges::move(recolored_stretches(before, after, moves), std::back_inserter(sentences));
    if (sentences.empty() || harm.follows_view)
        sentences.push_back(
            fmt::format("{}, the ball is {}", harm.where(),
                        recoloring_text(harm.intended.coordinates, harm.actual.coordinates)));
    return sentences;
}

} // namespace rampkit
