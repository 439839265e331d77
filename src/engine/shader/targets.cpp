#include "engine/shader/targets.hpp"

#include "base/embedded.hpp"
#include "base/template.hpp"
#include "engine/shader/terms.hpp"

#include <fmt/format.h>

namespace rampkit {
namespace {

/// Nothing that could end a comment, or carry it on to the next line.
std::string comment_safe(std::string name) {
    std::ranges::replace_if(
        name, [](char c) { return !is_name_character(c) && c != '-' && c != ' ' && c != '.'; },
        '_');
    return lowercase(name); // Unity looks for CGPROGRAM even in comments.
}

std::string sampling_advice(const ShaderRequest& request) {
    if (!request.model.reads_texture())
        return "The model reads no ramp.";
    const SamplerState state = sampler_state(request.sampling(), request.workflow);
    const std::string_view wrap_u = name_of(wrap_names, state.wrap_u);
    const std::string_view wrap_v = name_of(wrap_names, state.wrap_v);
    return fmt::format("The ramp needs: {}, {} filter, sRGB decoding {}, no compression.",
                       wrap_u == wrap_v ? std::string(wrap_u)
                                        : fmt::format("{} in u, {} in v", wrap_u, wrap_v),
                       name_of(filter_names, state.filter), state.decode_srgb ? "on" : "off");
}

} // namespace

SamplerHints ShaderRequest::sampling() const {
    SamplerHints hints = model.intended();
    hints.encoding = encoding;
    return hints;
}

std::string float_list(const std::array<float, 4>& values, size_t count) {
    std::string text;
    for (size_t i = 0; i < count; ++i)
        text += (i == 0 ? "" : ", ") + float_literal(values[i]);
    return text;
}

ExprPtr uniform_expr(const std::string& name, Type type) {
    return type == Type::scalar
               ? code_expr(name, type)
               : code_expr(name + ".rgb", type, code_expr(name + ".a", Type::scalar));
}

std::string print_lighting_functions(const Model& model, ShaderDialect dialect) {
    dialect.bindings["shadow"] = code_expr("shadow", Type::scalar);
    const ExprPtr base = code_expr("base", Type::color);
    const Param* albedo = model.find_param("albedo");
    const bool has_albedo = albedo != nullptr && albedo->type == Type::color;
    if (has_albedo)
        dialect.bindings["albedo"] =
            operation_expr(Op::multiply, {dialect.bindings["albedo"], base});
    // No parameter can have this name.
    dialect.bindings[" base"] = base;
    const auto body = [&](const ExprPtr& term) {
        return print_body(
            model,
            has_albedo || !term
                ? term
                : operation_expr(Op::multiply, {code_expr(" base", Type::color), term}),
            dialect);
    };
    const LightingTerms terms = lighting_terms(model);
    return fmt::format("// What no light changes, which is added once.\n"
                       "{0} rampkit_unlit({0} N, {0} V, {0} base) {{\n{1}\n}}\n\n"
                       "// What one white light adds. N, L and V are unit vectors in view space.\n"
                       "{0} rampkit_light({0} N, {0} L, {0} V, float shadow, {0} base) {{\n{2}\n}}",
                       dialect.language == Language::hlsl ? "float3" : "vec3", body(terms.unlit),
                       body(terms.per_light));
}

std::string fill_shader(std::string_view name, const ShaderRequest& request,
                        const std::map<std::string_view, std::string>& fields) {
    return fmt::format(
        "// The lighting model {}, printed by rampkit.\n// {}\n{}",
        comment_safe(request.model.name), sampling_advice(request),
        fill_template(embedded_file(fmt::format("src/engine/shader/assets/{}.in", name)), fields));
}

} // namespace rampkit
