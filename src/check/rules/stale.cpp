#include "check/rule.hpp"
#include "preset/bake.hpp"
#include "texture/compare.hpp"

namespace rampkit {
namespace {

std::string preset_title(const Preset& preset) {
    return preset.file.empty() ? in_quotes(preset.input)
                               : path_text(preset.file.lexically_normal());
}

void check_stale(const Subject& subject, Faults& faults) {
    if (!subject.preset)
        return;
    Baked baked = bake(*subject.preset, subject.asset.file);
    baked.texture.drop_opaque_alpha();
    if (same_pixels(subject.texture(), baked.texture))
        return;
    const std::optional<Mark>& mark = subject.asset.mark;
    const bool was_edited = mark && mark->hash != pixel_hash(subject.texture());
    Fault fault{.severity = Severity::error,
                .effect =
                    fmt::format("it differs from its preset {}: {}", preset_title(*subject.preset),
                                describe_change(subject.texture(), baked.texture)),
                .cause = !mark        ? "it was not baked from it"
                         : was_edited ? "the picture was edited after baking"
                                      : "the preset has changed",
                .fix = mark && !was_edited ? "bake it again"
                                           : "bring the preset in line, or bake with --force",
                .depends_on_model = false};
    SamplerState state = subject.intended.state();
    state.decode_srgb = subject.workflow == Workflow::linear && baked.encoding == Encoding::srgb;
    fault.intended.emplace(std::vector{std::make_shared<const Texture>(std::move(baked.texture))},
                           state);
    fault.harm = measure_harm(subject.lighting.rows(), *fault.intended, subject.intended);
    faults.push_back(std::move(fault));
}

} // namespace

Fault missing_output_fault(const Preset& preset) {
    return {.severity = Severity::error,
            .effect = "it is missing",
            .cause = fmt::format("its preset {} was not baked", preset_title(preset)),
            .fix = "run: rampkit bake",
            .depends_on_model = false};
}

const Rule stale_rule{"stale", "A texture that is missing, or differs from its preset.",
                      check_stale};

} // namespace rampkit
