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

std::string recoloring_text(const Color& before, const Color& after) {
    const Vec3<double> from = perceived(before.coordinates);
    const Vec3<double> to = perceived(after.coordinates);
    const double lighter = to[0] - from[0];
    const std::string_view change = std::abs(lighter) < 0.5 * distance_between(from, to)
                                        ? "another colour"
                                    : lighter > 0 ? "lighter"
                                                  : "darker";
    return fmt::format("{} ({} became {})", change, hex_text(before), hex_text(after));
}

std::string_view stretch_name(double nearest_degrees, double furthest_degrees) {
    if (furthest_degrees - nearest_degrees > 130)
        return furthest_degrees - nearest_degrees > 175 ? "the whole ramp" : "most of the ramp";
    if (nearest_degrees >= 80 || furthest_degrees > 150)
        return "the shadow side";
    if (furthest_degrees <= 45)
        return "the highlight";
    return furthest_degrees <= 100 ? "the lit side" : "the middle";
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
        found.emplace(distance[*worst],
                      fmt::format("{}, from {:.0f}\u00B0 to {:.0f}\u00B0, is {}",
                                  stretch_name(degrees_at(first), degrees_at(end - 1)),
                                  degrees_at(first), degrees_at(end - 1),
                                  recoloring_text({Space::linear, lane_of(old_light, *worst)},
                                                  {Space::linear, lane_of(new_light, *worst)})));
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
    Moves moves;
    if (before.sampler && after.sampler)
        moves = edge_moves(measure_profile(before.shading, *before.sampler, harm.view_degrees()),
                           measure_profile(after.shading, *after.sampler, harm.view_degrees()));
    std::vector<std::string> sentences = moves.sentences;
    if (harm.follows_light && !harm.follows_view)
        std::ranges::move(recolored_stretches(before, after, moves), std::back_inserter(sentences));
    if (sentences.empty() || harm.follows_view)
        sentences.push_back(fmt::format("{}, the ball is {}", harm.where(),
                                        recoloring_text(harm.intended, harm.actual)));
    return sentences;
}

} // namespace rampkit
