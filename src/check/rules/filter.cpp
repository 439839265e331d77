#include "check/import_faults.hpp"

namespace rampkit {
namespace {

/// A ramp of so few texels has one for each band, whichever shader reads it.
bool has_a_texel_per_band(const Subject& subject) {
    constexpr int most_bands = 8;
    return std::max(subject.texture().width(), subject.texture().height()) <= most_bands;
}

void check_filter(const Subject& subject, Faults& faults) {
    const bool wants_point = subject.intended.state().filter == Filter::point;
    faults = import_faults(subject, Aspect::filter,
                           wants_point ? "set its filter to point (nearest)"
                                       : "set its filter to bilinear");
    // With no model to say otherwise, point filtering on a stepped ramp is a choice.
    if (!faults.empty() && subject.asset.model_assumed &&
        (has_a_texel_per_band(subject) || !subject.profiles()[0].bands().empty()))
        faults.clear();
    for (Fault& fault : faults)
        fault.effect =
            (wants_point ? "its steps turn soft: " : "its texels show as steps: ") + fault.effect;
}

} // namespace

const Rule filter_rule{"filter", "A filter that softens toon steps, or shows texels as steps.",
                       check_filter};

} // namespace rampkit
