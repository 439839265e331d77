#include "render/shading.hpp"

namespace rampkit {
namespace {

constexpr size_t ramp_input = geometry_names.size();

Bindings bindings_for(const Model& model, Workflow workflow) {
    Bindings bindings{{{"ramp", ramp_input}}, model.constants(), workflow == Workflow::linear};
    bindings.constants.emplace("shadow", number_expr(1));
    for (size_t i = 0; i < geometry_names.size(); ++i)
        bindings.inputs.emplace(geometry_names[i], i);
    return bindings;
}

std::vector<ExprPtr> coordinates_of(const Model& model) {
    if (model.reads_texture())
        return {model.u, model.v};
    return {number_expr(0.5), number_expr(0.5)};
}

/// Works out only the geometry that the program reads.
void run_on_probes(const Program& program, const Probes& probes, const ColorBlock* ramp,
                   std::span<Lanes* const> outputs) {
    std::array<Lanes, ramp_input> geometry;
    std::array<const Lanes*, ramp_input + 4> inputs{};
    for (size_t i = 0; i < geometry.size(); ++i) {
        if (program.reads(i))
            geometry[i] = geometry_of(probes, static_cast<Geometry>(i));
        inputs[i] = &geometry[i];
    }
    for (size_t i = 0; i < 4 && ramp != nullptr; ++i)
        inputs[ramp_input + i] = &ramp->channel(i);
    program.run(inputs, outputs);
}

} // namespace

Shading::Shading(const Model& model, Workflow workflow)
    : workflow_(workflow), reads_texture_(model.reads_texture()), color_place_(model.color_place),
      lookup_(coordinates_of(model), bindings_for(model, workflow)),
      color_(channels_of(model.color, 3), bindings_for(model, workflow)) {}

Uv Shading::lookup(const Probes& probes) const {
    Uv uv;
    run_on_probes(lookup_, probes, nullptr, std::array{&uv.u, &uv.v});
    return uv;
}

void Shading::shade(const Probes& probes, const ColorBlock& ramp, ColorBlock& out) const {
    auto& [red, green, blue] = out.rgb;
    run_on_probes(color_, probes, &ramp, std::array{&red, &green, &blue});
    apply_into(out.alpha, LaneOp::copy, 1);
    out.encoding = workflow_ == Workflow::linear ? Encoding::linear : Encoding::srgb;
    const Lanes sum = red + green + blue;
    if (const auto lane = first_non_finite(sum))
        throw Error(
            color_place_,
            fmt::format("the model's colour is {} where ndotl is {:.3f} and ndotv is {:.3f}",
                        non_finite_name(sum[*lane]), geometry_of(probes, Geometry::ndotl)[*lane],
                        geometry_of(probes, Geometry::ndotv)[*lane]),
            "guard what goes into pow, sqrt, log and / with max() or saturate()");
}

SamplerState sampler_state(const SamplerHints& hints, Workflow workflow) {
    return {.wrap_u = hints.wrap_u.value_or(Wrap::clamp),
            .wrap_v = hints.wrap_v.value_or(Wrap::clamp),
            .filter = hints.filter.value_or(Filter::bilinear),
            .decode_srgb = workflow == Workflow::linear &&
                           hints.encoding.value_or(Encoding::srgb) == Encoding::srgb};
}

std::pair<Extent, Extent> lookup_extents(const Model& model) {
    const Shading shading(model, Workflow::linear);
    Extent u{1, 0};
    Extent v{1, 0};
    const auto widen = [](Extent& extent, const Lanes& coordinate) {
        const LaneRange range = range_of(saturate(coordinate));
        extent = {min(extent.from, double{range.lowest}), max(extent.to, double{range.highest})};
    };
    for (const Probes& probes : survey_probes()) {
        const Uv uv = shading.lookup(probes);
        widen(u, uv.u);
        widen(v, uv.v);
    }
    return {u, v};
}

std::optional<double> coordinate_at_angle(const Model& model, const ExprPtr& coordinate,
                                          double degrees) {
    if (!coordinate)
        return std::nullopt;
    Bindings bindings{.constants = model.constants()};
    bindings.constants.emplace("shadow", number_expr(1));
    // Rounded, so that 90 degrees is exactly the terminator.
    bindings.constants.emplace("ndotl",
                               number_expr(std::round(std::cos(degrees * degree) * 1e12) / 1e12));
    const auto is_bound = [&](const std::string& name) {
        return bindings.constants.contains(name);
    };
    if (!depends_on(coordinate, "ndotl") ||
        !std::ranges::all_of(variables_in(coordinate), is_bound))
        return std::nullopt;
    return evaluate_constant(coordinate, bindings)[0];
}

} // namespace rampkit
