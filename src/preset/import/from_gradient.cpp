#include "fit/stop_fit.hpp"
#include "preset/import/import.hpp"
#include "preset/import/preset_writer.hpp"
#include "texture/half.hpp"

namespace rampkit {
namespace {

/// Lengths in pixels move with the width, which no stop of a preset does.
bool depends_on_width(const ForeignGradient& gradient) {
    return !std::ranges::equal(gradient.spec.stops, gradient.spec_for(1).stops, {}, &Stop::at,
                               &Stop::at);
}

std::string on_one_line(std::string_view text) {
    std::string line;
    for (const char c : text)
        if (!is_space(c) || !(line.ends_with(' ') || line.ends_with('(')))
            line += is_space(c) ? ' ' : c;
    return line;
}

} // namespace

ImportedPreset import_gradient(const ForeignGradient& gradient, std::string_view origin,
                               const ImportOptions& options) {
    const GradientSpec& spec = gradient.spec;
    GradientSpec colors_alone = spec;
    colors_alone.alpha_stops.clear();
    const RestatedStops colors = restate_stops(colors_alone);
    const bool has_alpha_stops = GradientSpec{spec.alpha_stops}.has_alpha();
    const RestatedStops alphas =
        has_alpha_stops ? restate_stops({spec.alpha_stops}) : RestatedStops{};

    PresetWriter writer(options.preset);
    writer.comment(fmt::format("From {}.", origin));
    for (const std::string& note : gradient.notes)
        writer.comment(fmt::format("Note: {}.", note));
    if (options.model)
        writer.model(*options.model);
    if (spec.hdr) {
        writer.comment(
            "It is brighter than white. For a PNG, write 'clip: true' in place of the depth.");
        writer.key("depth", colors.stops[0].intensity > largest_half ? "float" : "half");
    }
    std::string summary = counted(colors.stops.size(), "stop");
    if (!gradient.css.empty() && (colors.fitted || depends_on_width(gradient))) {
        writer.comment("It stays CSS, since it needs rules that only CSS has.");
        writer.key("gradient", yaml_quoted(on_one_line(gradient.css)));
        summary = "kept as CSS";
    } else {
        if (colors.fitted || alphas.fitted) {
            writer.comment(
                "Its curve is not one that presets have, so stops are fitted to it within 1 code.");
            summary += ", fitted within 1 code";
        }
        writer.gradient({colors.stops, alphas.stops});
    }
    ImportedPreset imported{writer.text(), gradient.notes};
    imported.notes.insert(imported.notes.begin(), summary);
    return imported;
}

} // namespace rampkit
