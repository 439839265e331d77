#include "base/embedded.hpp"
#include "base/template.hpp"
#include "engine/shader/portable.hpp"
#include "engine/shader/targets.hpp"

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
    SamplerHints hints = request.model.intended();
    hints.encoding = request.encoding;
    const SamplerState state = sampler_state(hints, request.workflow);
    const std::string_view wrap_u = name_of(wrap_names, state.wrap_u);
    const std::string_view wrap_v = name_of(wrap_names, state.wrap_v);
    return fmt::format("The ramp needs: {}, {} filter, sRGB decoding {}, no compression.",
                       wrap_u == wrap_v ? std::string(wrap_u)
                                        : fmt::format("{} in u, {} in v", wrap_u, wrap_v),
                       name_of(filter_names, state.filter), state.decode_srgb ? "on" : "off");
}

ExprPtr constant_expr(const Property& property, Workflow workflow) {
    const auto [r, g, b, alpha] = property.in(workflow);
    if (property.type == Type::scalar)
        return local_expr(property.param, number_expr(r));
    Expr color = *operation_expr(Op::rgb, {number_expr(r), number_expr(g), number_expr(b)});
    color.alpha = number_expr(alpha);
    return local_expr(property.param, std::make_shared<const Expr>(std::move(color)));
}

std::string print_function(const ShaderRequest& request, Language language) {
    const bool is_hlsl = language == Language::hlsl;
    ShaderDialect dialect{.language = language,
                          .sample = is_hlsl ? "ramp.SampleLevel(ramp_sampler, {}, 0.0)"
                                            : "textureLod(ramp, {}, 0.0)",
                          .v_runs_down = is_hlsl,
                          .ramp_size = is_hlsl ? std::nullopt : std::optional(glsl_ramp_size),
                          .is_gamma = number_expr(request.workflow == Workflow::gamma ? 1 : 0),
                          .bindings = {{"shadow", number_expr(1)}}};
    Identifiers unused;
    for (const Property& property : properties_of(request.model, unused))
        dialect.bindings[property.param] = constant_expr(property, request.workflow);
    return fill_shader(
        is_hlsl ? "function.hlsl" : "function.glsl", request,
        {{"result", request.workflow == Workflow::linear ? "linear light" : "sRGB values"},
         {"body", print_body(request.model, request.model.color, dialect)}});
}

} // namespace

bool Property::is_swatch() const {
    for (size_t i = 0; i < 3; ++i)
        if (gamma[i] < 0 || gamma[i] > 1 ||
            std::abs(srgb_to_linear(double{gamma[i]}) - linear[i]) > 1e-6)
            return false;
    return type == Type::color;
}

std::vector<Property> properties_of(const Model& model, Identifiers& identifiers) {
    std::vector<Property> properties;
    for (const Param& param : model.params)
        properties.push_back({param.name, identifiers.claim(param.name), param.type,
                              evaluate_constant(param.value),
                              evaluate_constant(param.value, {.decode_colors = false})});
    return properties;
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

std::string print_shader(const ShaderRequest& request, ShaderTarget target) {
    switch (target) {
    case ShaderTarget::glsl: return print_function(request, Language::glsl);
    case ShaderTarget::hlsl: return print_function(request, Language::hlsl);
    case ShaderTarget::unity:
    case ShaderTarget::unity_urp: return print_unity_shader(request, target);
    case ShaderTarget::godot3:
    case ShaderTarget::godot4: return print_godot_shader(request, target);
    default: return print_threejs_material(request);
    }
}

std::string_view shader_extension(ShaderTarget target) {
    switch (target) {
    case ShaderTarget::glsl: return ".glsl";
    case ShaderTarget::hlsl: return ".hlsl";
    case ShaderTarget::godot4: return ".gdshader";
    case ShaderTarget::threejs: return ".js";
    default: return ".shader";
    }
}

LiveShader print_live_shader(const Model& model) {
    ShaderDialect dialect{.sample = "texture(ramp, {})",
                          .is_gamma = code_expr("rampkit_gamma", Type::scalar),
                          .bindings = {{"shadow", number_expr(1)}}};
    Identifiers identifiers;
    identifiers.claim("gamma");
    identifiers.claim("shade");
    identifiers.claim("lookup");
    LiveShader shader{"uniform highp sampler2D ramp;\nuniform float rampkit_gamma;\n",
                      properties_of(model, identifiers)};
    for (const Property& property : shader.properties) {
        const std::string name = "rampkit_" + property.identifier;
        dialect.bindings[property.param] = uniform_expr(name, property.type);
        shader.code +=
            fmt::format("uniform {} {};\n", property.type == Type::color ? "vec4" : "float", name);
    }
    const ExprPtr lookup = model.reads_texture()
                               ? operation_expr(Op::rgb, {model.u, model.v, number_expr(0)})
                               : nullptr;
    for (const auto& [name, value] : {std::pair{"shade", model.color}, {"lookup", lookup}})
        shader.code += fmt::format("vec3 rampkit_{}(vec3 N, vec3 L, vec3 V) {{\n{}\n}}\n", name,
                                   print_body(model, value, dialect));
    return shader;
}

} // namespace rampkit
