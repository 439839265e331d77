#include "check/import_faults.hpp"
#include "preset/bake.hpp"

namespace rampkit {
namespace {

constexpr std::string_view keep_the_glow = "store it as half floats, in an .exr file";

/// The preset says exactly what was cut off.
void check_clipped_preset(const Subject& subject, Faults& faults) {
    Preset unclipped = *subject.preset;
    unclipped.root = unclipped.root.with("depth", Node::scalar("float", {}));
    Baked baked = bake(unclipped, "unclipped.exr");
    SamplerState state = subject.intended.state();
    state.decode_srgb = state.decode_srgb && baked.encoding == Encoding::srgb;
    const Sampler whole({std::make_shared<const Texture>(std::move(baked.texture))}, state);
    const Harm harm = measure_harm(subject.lighting.rows(), whole, subject.intended);
    if (harm.is_visible() && harm.lightening() < 0)
        faults.push_back({.effect = "its glow is lost " + harm.where(),
                          .cause = "the preset clips light above 1",
                          .fix = std::string(keep_the_glow),
                          .harm = harm,
                          .intended = whole});
}

/// In a painted ramp, a clipped channel runs into 1 and stays there, while another rises through
/// that point as if nothing had happened. At a colour stop, both would bend.
std::optional<double> clipping_degrees(const Profile& profile, size_t channel) {
    const std::vector<ProfileTexel>& texels = profile.texels;
    const size_t span = std::max<size_t>(texels.size() / 10, 4);
    size_t knee = texels.size();
    while (knee > 0 && texels[knee - 1].stored[channel] >= 1)
        --knee;
    if (knee < span || knee + span >= texels.size())
        return std::nullopt;
    const auto rise = [&](size_t of, size_t from) {
        return texels[from + span].stored[of] - texels[from].stored[of];
    };
    constexpr float clearly = 8.0F / 255;
    for (size_t other = 0; other < 3; ++other) {
        const float before = rise(other, knee - span);
        const float after = rise(other, knee);
        if (rise(channel, knee - span) > clearly && before > clearly &&
            std::abs(after / before - 1) < 0.2F)
            return texels[knee].from_degrees;
    }
    return std::nullopt;
}

void check_clipping(const Subject& subject, Faults& faults) {
    if (is_float(subject.texture().depth()) || !subject.has_lit_end())
        return;
    if (subject.preset) {
        attempt([&] { // `stale` reports a preset that does not bake.
            if (const Node clip = subject.preset->root["clip"]; clip && clip.boolean())
                check_clipped_preset(subject, faults);
        });
        return;
    }
    constexpr std::array channel_titles{"red", "green", "blue"};
    for (size_t row = 0; row < subject.lighting.rows().size() && !subject.asset.mark; ++row)
        for (size_t channel = 0; channel < 3; ++channel)
            if (const auto degrees = clipping_degrees(subject.profiles()[row], channel)) {
                faults.push_back(
                    {.effect = fmt::format("its hue shifts within {:.0f}\u00B0 of the light{}",
                                           *degrees, subject.in_row(row)),
                     .cause = fmt::format("{} is cut off at 1 while the rest still rises",
                                          channel_titles[channel]),
                     .fix = "darken it, or " + std::string(keep_the_glow)});
                return;
            }
}

} // namespace

const Rule clipping_rule{"clipping", "Light above 1 that an integer file has cut off.",
                         check_clipping};

} // namespace rampkit
