#include "check/import_faults.hpp"

#include "color/css_color.hpp"
#include "preset/engine_import.hpp"
#include "sampler/simulate.hpp"

namespace rampkit {
namespace {

ImportSettings reaching_model(const Subject& subject, const ImportSettings& settings) {
    return in_effect(settings, subject.asset.model.sampler, subject.workflow);
}

std::string import_cause(const Subject& subject, const ImportCase& import, Aspect aspect) {
    const std::string& written = import.origin(aspect).written;
    return fmt::format("{} imports it with {}{}{}{}", subject.import->engine->title,
                       describe_setting(import.settings, aspect, subject.texture()),
                       import.condition.empty() ? "" : " ", import.condition,
                       written.empty() ? "" : " (" + written + ")");
}

/// A fault with the harm and the samplers of one setting, if that harm is visible.
std::optional<Fault> simulated_fault(const Subject& subject, const ImportSettings& settings,
                                     Aspect aspect) {
    const auto simulate = [&](const ImportSettings& part) {
        return simulate_import(subject.asset.texture, subject.asset.gamma, part,
                               subject.intended.state());
    };
    ImportSettings part = settings.only(aspect);
    Fault fault;
    // Blocks fall where the resizing puts them.
    if (aspect == Aspect::compression &&
        has_effect(settings, Aspect::resize, subject.texture(), {})) {
        fault.intended = simulate(settings.only(Aspect::resize));
        part.take(settings, Aspect::resize);
    }
    fault.actual = simulate(part);
    fault.harm = fault.intended
                     ? measure_harm(subject.lighting.rows(), *fault.intended, *fault.actual)
                     : subject.harm_of(*fault.actual);
    return fault.harm->is_visible() ? std::optional(std::move(fault)) : std::nullopt;
}

} // namespace

std::string describe_harm(const Harm& harm) {
    return fmt::format("{} shows as {} {}", hex_text(harm.intended), hex_text(harm.actual),
                       harm.where());
}

Faults import_faults(const Subject& subject, Aspect aspect, std::string_view fix) {
    if (!subject.import)
        return {};
    const ImportSettings faithful = faithful_import(subject.intended.state());
    const std::vector<ImportCase>& cases = subject.import->cases;
    const auto size_in = [&](const ImportCase& import) {
        return import.settings.resize.value_or(Resize{}).applied_to(subject.texture().size());
    };
    Faults faults;
    for (auto import = cases.begin(); import != cases.end(); ++import) {
        const ImportSettings settings = reaching_model(subject, import->settings).only(aspect);
        const auto is_alike = [&](const ImportCase& other) {
            return other.settings.knows(aspect) && !other.settings.differs(settings, aspect) &&
                   (aspect != Aspect::compression || size_in(other) == size_in(*import));
        };
        if (!settings.differs(faithful, aspect) || std::any_of(cases.begin(), import, is_alike) ||
            !has_effect(settings, aspect, subject.texture(), subject.asset.gamma))
            continue;
        std::optional<Fault> found = simulated_fault(subject, import->settings, aspect);
        if (!found)
            continue;
        Fault& fault = faults.emplace_back(std::move(*found));
        if (fault.harm->is_glaring() && !import->pending)
            fault.severity = Severity::error;
        fault.effect = describe_harm(*fault.harm);
        fault.cause = import_cause(subject, *import, aspect);
        fault.fix = import->pending ? "turn Detect 3D off" : fix;
        if (const Place& place = import->origin(aspect).place; !place.file.empty())
            fault.place = place;
        for (const ImportCase& other : cases)
            if (is_alike(other))
                fault.mends.push_back({faithful.only(aspect), other.condition});
    }
    return faults;
}

std::vector<std::string_view> unknown_settings(const Subject& subject) {
    constexpr auto rule_of_aspect = std::to_array<Named<Aspect>>({
        {"wrap", Aspect::wrap_u},
        {"filter", Aspect::filter},
        {"mipmaps", Aspect::mipmaps},
        {"compression", Aspect::compression},
        {"resize", Aspect::resize},
        {"color-space", Aspect::srgb},
    });
    const ImportSettings relevant = reaching_model(subject, faithful_import({}));
    std::vector<std::string_view> unknown;
    for (const auto& [rule, aspect] : rule_of_aspect) {
        const bool seen = subject.import && subject.import->cases[0].settings.knows(aspect);
        const bool never_decoded = aspect == Aspect::srgb && is_float(subject.texture().depth());
        if (!seen && !never_decoded && relevant.knows(aspect))
            unknown.push_back(rule);
    }
    return unknown;
}

} // namespace rampkit
