#include "check/import_faults.hpp"
#include "measure/sweep.hpp"
#include "preset/engine_import.hpp"

namespace rampkit {
namespace {

/// How much lighter the ball gets where the light hits, or nothing if that does not show.
std::optional<double> lightening_at_highlight(const Subject& subject, const Fault& fault) {
    const Shading& shading =
        subject.lighting.rows()[static_cast<size_t>(fault.harm->row.value_or(0))];
    const Probes probes = Sweep{}.probes(Lanes(0), Lanes(0));
    const auto seen = [&](const Sampler& sampler) {
        ColorBlock shaded;
        light_probes(shading, &sampler, probes, nullptr, shaded);
        return perceived(lane_of(emitted_light(shaded), 0));
    };
    const Vec3<double> intended = seen(subject.intended);
    const Vec3<double> actual = seen(*fault.actual);
    if (distance_between(intended, actual) < visible_harm)
        return std::nullopt;
    return actual[0] - intended[0];
}

std::string_view dot_shade(double lightening) {
    return lightening < -visible_harm ? "dark" : lightening > visible_harm ? "bright" : "tinted";
}

/// Blending the two ends of an axis makes a dot at each pole of the lookup.
std::string describe_seam(const Subject& subject, const Fault& fault, const ExprPtr& coordinate) {
    const Harm& harm = *fault.harm;
    if (harm.follows_view && harm.view_degrees() < 3 && !depends_on(coordinate, "ndotl"))
        return fmt::format("a {} dot shows at the centre of the view",
                           dot_shade(harm.lightening()));
    const bool at_light_pole = harm.follows_light && std::abs(harm.light_degrees() - 90) > 87;
    if (const auto lightening =
            at_light_pole ? lightening_at_highlight(subject, fault) : std::nullopt)
        return fmt::format("a {} dot shows where the light hits{}", dot_shade(*lightening),
                           harm.light_degrees() > 90 ? fmt::format(", and a {} one opposite",
                                                                   dot_shade(harm.lightening()))
                                                     : "");
    if (at_light_pole || (harm.follows_view && harm.view_degrees() < 1))
        return fmt::format("a {} dot shows {}", dot_shade(harm.lightening()), harm.where());
    return describe_harm(harm);
}

Faults axis_faults(const Subject& subject, Aspect axis) {
    const ImportSettings faithful = faithful_import(subject.intended.state());
    const bool across = axis == Aspect::wrap_u;
    Faults faults = import_faults(subject, axis,
                                  "set its wrap mode to " +
                                      describe_setting(faithful, axis, subject.texture()));
    for (Fault& fault : faults) {
        fault.effect =
            describe_seam(subject, fault, across ? subject.asset.model.u : subject.asset.model.v);
        // Any lookup of a 1D ramp runs to its ends.
        fault.depends_on_model =
            subject.kind != (across ? TextureKind::ramp : TextureKind::vertical_ramp);
        // Where both axes are alike, they are one setting in the editor, and stay so.
        const ImportSettings& usual = subject.import->cases[0].settings;
        if (usual.wrap_u == usual.wrap_v && faithful.wrap_u == faithful.wrap_v)
            for (ImportChange& mend : fault.mends)
                mend.wanted.take(faithful, across ? Aspect::wrap_v : Aspect::wrap_u);
        // Whoever set the axes apart knew the shader better than a guess does.
        if (usual.wrap_u != usual.wrap_v && subject.asset.model_assumed && fault.depends_on_model)
            fault.mends.clear();
    }
    return faults;
}

void check_wrap(const Subject& subject, Faults& faults) {
    if (!subject.import)
        return;
    faults = axis_faults(subject, Aspect::wrap_u);
    add_faults(faults, axis_faults(subject, Aspect::wrap_v));
    // One change mends both axes, so the worse one speaks for both.
    if (faults.size() == 2 && faults[0].fix == faults[1].fix && !faults[0].mends.empty() &&
        faults[0].mends[0].wanted.wrap_v)
        faults.erase(std::ranges::min_element(
            faults, {}, [](const Fault& fault) { return fault.harm->amount; }));

    if (subject.import->engine == &godot4_engine && !subject.import->cases[0].settings.wrap_u &&
        !subject.asset.model.sampler.wrap_u && subject.config.shader.empty())
        faults.push_back({.severity = Severity::note,
                          .effect = "its wrap, filter and colour space are unknown",
                          .cause = "Godot 4 keeps them on the shader's uniform",
                          .fix = "name the shader in rampkit.yaml, as shader: {file, uniform}",
                          .depends_on_model = false});
}

} // namespace

const Rule wrap_rule{"wrap", "A wrap mode that blends the two ends of the ramp into a dot.",
                     check_wrap};

} // namespace rampkit
