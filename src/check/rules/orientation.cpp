#include "check/rule.hpp"

namespace rampkit {
namespace {

void check_orientation(const Subject& subject, Faults& faults) {
    if (subject.runs_across_lookup()) {
        const bool vertical = subject.kind == TextureKind::vertical_ramp;
        faults.push_back({.effect = "the object is one flat colour",
                          .cause = fmt::format("the ramp is {} and {} never moves along {}",
                                               vertical ? "vertical" : "horizontal",
                                               subject.asset.model.name, vertical ? "v" : "u"),
                          .fix = "turn the picture by 90\u00B0"});
        return;
    }
    if (!subject.has_lit_end())
        return;
    const std::vector<Profile>& rows = subject.profiles();
    const auto worst = std::ranges::min_element(rows, {}, &Profile::rise);
    if (worst->rise() > -glaring_harm)
        return;
    faults.push_back({.effect = "light and shade are swapped" +
                                subject.in_row(static_cast<size_t>(worst - rows.begin())),
                      .cause = fmt::format(
                          "the lit end is darker than the unlit end, by {:.2f} in Oklab lightness",
                          -worst->rise()),
                      .fix = "flip the picture"});
}

} // namespace

const Rule orientation_rule{"orientation", "A ramp that runs backwards, or across the lookup.",
                            check_orientation};

} // namespace rampkit
