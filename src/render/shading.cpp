#include "render/shading.hpp"

#include "base/limits.hpp"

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

bool Shading::lookup_reads(Geometry input) const {
    return lookup_.reads(static_cast<size_t>(input));
}

bool Shading::color_reads(Geometry input) const {
    return color_.reads(static_cast<size_t>(input));
}

bool Shading::reads_channel(size_t channel) const {
    return color_.reads(ramp_input + channel);
}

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

std::vector<Model> row_models(const Model& model) {
    const Param* row = model.find_param("row");
    const Param* rows = model.find_param("rows");
    if (row == nullptr || rows == nullptr || row->overridden)
        return {model};
    const double count = clamp(evaluate_constant(rows->value)[0], 1, limits::side);
    std::vector<Model> models(static_cast<size_t>(count), model);
    const auto index = static_cast<size_t>(row - model.params.data());
    for (size_t i = 0; i < models.size(); ++i)
        models[i].params[index].value = number_expr(static_cast<double>(i));
    return models;
}

std::vector<Shading> row_shadings(const Model& model, Workflow workflow) {
    std::vector<Shading> shadings;
    for (const Model& row : row_models(model))
        shadings.emplace_back(row, workflow);
    return shadings;
}

SamplerState sampler_state(const SamplerHints& hints, Workflow workflow) {
    return {.wrap_u = hints.wrap_u.value_or(Wrap::clamp),
            .wrap_v = hints.wrap_v.value_or(Wrap::clamp),
            .filter = hints.filter.value_or(Filter::bilinear),
            .decode_srgb = workflow == Workflow::linear &&
                           hints.encoding.value_or(Encoding::srgb) == Encoding::srgb};
}

void Extent::widen(const Lanes& coordinates) {
    const LaneRange range = range_of(saturate(coordinates));
    from = min(from, double{range.lowest});
    to = max(to, double{range.highest});
}

std::pair<Extent, Extent> lookup_extents(const Model& model) {
    const Shading shading(model, Workflow::linear);
    Extent u{1, 0};
    Extent v{1, 0};
    for (const Probes& probes : survey_probes()) {
        const Uv uv = shading.lookup(probes);
        u.widen(uv.u);
        v.widen(uv.v);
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
