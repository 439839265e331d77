#include "check/rule.hpp"

namespace rampkit {
namespace {

void check_unread_texels(const Subject& subject, Faults& faults) {
    constexpr double worth_a_note = 0.1;
    constexpr double most = 0.6;
    const double missed =
        subject.lighting.reach(subject.texture().size())->missed_detail(subject.texture());
    if (missed >= worth_a_note)
        faults.push_back(
            {.severity = missed > most ? Severity::warning : Severity::note,
             .effect =
                 fmt::format("{:.0f}% of the picture has colours that never show", 100 * missed),
             .cause = subject.asset.model.name + " reads only a part of it",
             .fix =
                 "see which with rampkit analyze, and paint there or bake with span: reachable"});
}

/// A channel counts if it holds something that those which are read do not.
void check_unread_channels(const Subject& subject, Faults& faults) {
    constexpr std::array<std::string_view, 3> channel_names{"red", "green", "blue"};
    constexpr float clearly = 12.0F / 255;
    const Shading& shading = subject.lighting.rows()[0];
    std::vector<std::string_view> unread;
    size_t read = 3;
    for (size_t i = 0; i < 3; ++i)
        if (shading.reads_channel(i))
            read = i;
        else
            unread.push_back(channel_names[i]);
    if (unread.empty() || read == 3)
        return;
    const Texture& texture = subject.texture();
    float lost = 0;
    ColorBlock texels;
    for (int y = 0; y < texture.height(); ++y)
        for (size_t block = 0; block < blocks_for(texture.width()); ++block) {
            texture.load(block, y, texels);
            for (size_t i = 0; i < 3; ++i)
                if (!shading.reads_channel(i) && range_of(texels.rgb[i]).highest > 0)
                    lost = std::max(lost, range_of(abs(texels.rgb[i] - texels.rgb[read])).highest);
        }
    if (lost > clearly)
        faults.push_back({.effect = "its colours are lost",
                          .cause = fmt::format("{} leaves {} unread", subject.asset.model.name,
                                               join(unread, " and ")),
                          .fix = "use a grey ramp, or a shader that reads every channel"});
}

void check_unreachable(const Subject& subject, Faults& faults) {
    // Only the real lookup says what goes unread.
    if (subject.asset.model_assumed || subject.is_table() || subject.runs_across_lookup())
        return;
    check_unread_channels(subject, faults);
    check_unread_texels(subject, faults);
}

} // namespace

const Rule unreachable_rule{"unreachable", "Painted texels or channels that the model never reads.",
                            check_unreachable};

} // namespace rampkit
