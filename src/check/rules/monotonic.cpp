#include "check/rule.hpp"

namespace rampkit {
namespace {

void check_monotonic(const Subject& subject, Faults& faults) {
    for (size_t row = 0; row < subject.profiles().size(); ++row) {
        const std::vector<Dip> dips = subject.profiles()[row].dips();
        if (dips.empty())
            continue;
        const Dip& deepest = *std::ranges::max_element(dips, {}, &Dip::depth);
        faults.push_back(
            {.effect =
                 fmt::format("it gets darker towards the light from {:.0f}\u00B0 to {:.0f}\u00B0{}",
                             deepest.from_degrees, deepest.to_degrees, subject.in_row(row)),
             .cause = fmt::format("the ramp dips by {:.0f} codes there", deepest.codes),
             .fix = "repaint that stretch"});
    }
}

} // namespace

const Rule monotonic_rule{"monotonic", "A ramp that gets darker towards the light. Off by default.",
                          check_monotonic, true};

} // namespace rampkit
