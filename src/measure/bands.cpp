// Finds the flat bands of a stepped ramp, whose edges may be soft and whose texels may be noisy.

#include "measure/profile.hpp"

namespace rampkit {
namespace {

/// Texels `first` up to `end`.
struct Run {
    size_t first = 0;
    size_t end = 0;

    [[nodiscard]] size_t length() const { return end - first; }
    [[nodiscard]] size_t middle() const { return (first + end) / 2; }
};

std::vector<Run> level_runs(std::span<const ProfileTexel> texels) {
    std::vector<Run> runs;
    for (size_t i = 0; i < texels.size(); ++i) {
        if (runs.empty() || codes_between(texels[runs.back().first], texels[i]) > noise_codes)
            runs.push_back({i, i});
        ++runs.back().end;
    }
    return runs;
}

/// The runs that are bands or parts of one, as opposed to slices of a slope.
std::vector<Run> plateaus(std::span<const ProfileTexel> texels, size_t shortest) {
    std::vector<Run> runs = level_runs(texels);
    const size_t longest = std::ranges::max(runs, {}, &Run::length).length();
    const auto is_sharp = [&](size_t edge) {
        return edge == 0 || edge == texels.size() ||
               codes_between(texels[edge - 1], texels[edge]) > 3 * noise_codes;
    };
    std::erase_if(runs, [&](const Run& run) {
        return run.length() < shortest ||
               (run.length() * 8 < longest && !(is_sharp(run.first) && is_sharp(run.end)));
    });
    return runs;
}

/// Where the colour is half way from one band's to the next one's.
double edge_degrees(std::span<const ProfileTexel> texels, const Run& before, const Run& after) {
    size_t edge = before.end;
    while (edge < after.first && codes_between(texels[edge], texels[before.middle()]) <
                                     codes_between(texels[edge], texels[after.middle()]))
        ++edge;
    return texels[edge].from_degrees;
}

} // namespace

std::vector<Band> Profile::bands() const {
    // A few texels are a band each. Many are a coarse gradient, which a filter smooths.
    const bool texels_are_bands = texels.size() <= (point_filtered ? 32U : 8U);
    std::vector<Run> flat;
    size_t covered = 0;
    size_t origin = 0;
    for (const Run& run : plateaus(texels, texels_are_bands ? 1 : 2)) {
        covered += run.length();
        const ProfileTexel& color = texels[run.middle()];
        if (!flat.empty() && (run.first - flat.back().end) * 6 > texels.size())
            return {};
        if (flat.empty() || codes_between(texels[flat.back().end - 1], color) > 2 * noise_codes) {
            flat.push_back(run);
            origin = run.middle();
        } else if (codes_between(texels[origin], color) <= 2 * noise_codes) {
            flat.back().end = run.end;
        } else {
            return {};
        }
    }
    if (flat.size() < 2 || covered * 3 < texels.size() * 2)
        return {};

    std::vector<Band> found;
    for (size_t i = 0; i < flat.size(); ++i)
        found.push_back({i == 0 ? 180 : found.back().to_degrees,
                         i + 1 == flat.size() ? 0 : edge_degrees(texels, flat[i], flat[i + 1]),
                         {Space::linear, texels[flat[i].middle()].light}});
    return found;
}

} // namespace rampkit
