#include "check/rule.hpp"

namespace rampkit {
namespace {

/// A posterised gradient is a staircase of many low steps. Toon bands are few, or steep.
std::optional<Fault> posterisation(const Profile& profile) {
    constexpr size_t fewest_steps = 10;
    const std::vector<ProfileTexel>& texels = profile.texels;
    size_t steps = 0;
    for (size_t i = 2; i + 1 < texels.size(); ++i) {
        const double size = distance_between(texels[i - 1].oklab, texels[i].oklab);
        if (size >= visible_harm && size < glaring_harm &&
            texels[i - 2].stored == texels[i - 1].stored &&
            texels[i].stored == texels[i + 1].stored)
            ++steps;
    }
    if (steps < fewest_steps)
        return std::nullopt;
    return Fault{.effect = fmt::format("{} low steps show across the ball", steps),
                 .cause = "the gradient is posterised",
                 .fix = "export it again with all its colours"};
}

std::optional<Fault> coarse_codes(const Subject& subject, const Profile& profile) {
    const Step step = profile.largest_step(1);
    // One such step between flat bands was painted so. Quantising makes a run of them.
    if (step.size < visible_harm || subject.texture().depth() != Depth::u8 ||
        !profile.bands().empty())
        return std::nullopt;
    const bool is_linear = !subject.intended.state().decode_srgb;
    return Fault{.effect = fmt::format("a step of {:.3f} shows at {:.0f}\u00B0 from the light",
                                       step.size, step.degrees),
                 .cause = is_linear ? "8 bits of linear light are too few for the shadows"
                                    : "the model magnifies a single 8-bit code",
                 .fix = is_linear ? "store it as sRGB, or in 16 bits" : "store it in 16 bits"};
}

void check_banding(const Subject& subject, Faults& faults) {
    for (size_t row = 0; row < subject.lighting.rows().size() && subject.has_lit_end(); ++row) {
        const Profile& profile = subject.profiles()[row];
        std::optional<Fault> fault = coarse_codes(subject, profile);
        if (!fault && !subject.asset.mark &&
            !subject.preset) // A preset's steps are as its author wrote them.
            fault = posterisation(profile);
        if (fault) {
            fault->effect += subject.in_row(row);
            faults.push_back(std::move(*fault));
            return;
        }
    }
}

} // namespace

const Rule banding_rule{"banding", "Visible steps in what should be a smooth gradient.",
                        check_banding};

} // namespace rampkit
