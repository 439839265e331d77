#include "engine/shader/targets.hpp"

#include <fmt/core.h>

namespace rampkit {
namespace {

/// Godot 4 has one wrap for both axes, and no mirror.
bool hints_can_wrap(const SamplerState& state) {
    return state.wrap_u == state.wrap_v && state.wrap_u != Wrap::mirror;
}

std::string godot_ramp_uniform(const SamplerState& state, bool is_godot4) {
    if (!is_godot4)
        return state.decode_srgb ? "uniform sampler2D ramp : hint_albedo;\n"
                                 : "uniform sampler2D ramp;\n";
    return fmt::format("uniform sampler2D ramp : {}filter_{}, repeat_{};\n",
                       state.decode_srgb ? "source_color, " : "",
                       state.filter == Filter::point ? "nearest" : "linear",
                       state.wrap_u == Wrap::repeat && hints_can_wrap(state) ? "enable"
                                                                             : "disable");
}

/// Godot 3 decodes a colour that a material sets, but not the uniform's default. So a uniform
/// that arrives just as it was written is known to be that default, and is decoded here.
ExprPtr godot_swatch(const Property& property) {
    ExprPtr given = uniform_expr(property.identifier, property.type);
    if (property.gamma == property.linear)
        return given;
    const ExprPtr is_default =
        code_expr(fmt::format("float(distance({}.rgb, vec3({})) < 1.0e-5)", property.identifier,
                              float_list(property.gamma, 3)),
                  Type::scalar);
    const ExprPtr decoded = code_expr("vec3(" + float_list(property.linear, 3) + ")", Type::color,
                                      number_expr(property.linear[3]));
    return local_expr(property.identifier + "_linear",
                      operation_expr(Op::mix, {given, decoded, is_default}));
}

} // namespace

std::string print_godot_shader(const ShaderRequest& request, ShaderTarget target) {
    const bool is_godot4 = target == ShaderTarget::godot4;
    Model model = request.model;
    const SamplerHints hints = request.sampling();
    const SamplerState state = sampler_state(hints, Workflow::linear);

    ShaderDialect dialect{.sample = "textureLod(ramp, {}, 0.0)", .v_runs_down = true};
    if (!is_godot4 || !hints_can_wrap(state))
        dialect.ramp_size = glsl_ramp_size;
    if (state.wrap_u != state.wrap_v || (is_godot4 && !hints_can_wrap(state)))
        model.sampler = hints;

    std::string uniforms = model.reads_texture() ? godot_ramp_uniform(state, is_godot4) : "";
    for (const Property& property : properties_of(model, dialect.identifiers)) {
        const std::string& name = property.identifier;
        if (property.is_swatch())
            uniforms += fmt::format("uniform vec4 {} : {} = vec4({});\n", name,
                                    is_godot4 ? "source_color" : "hint_color",
                                    float_list(property.gamma, 4));
        else if (property.type == Type::color)
            uniforms +=
                fmt::format("uniform vec4 {} = vec4({});\n", name, float_list(property.linear, 4));
        else
            uniforms +=
                fmt::format("uniform float {} = {};\n", name, float_list(property.linear, 1));
        dialect.bindings[property.param] =
            property.is_swatch() ? godot_swatch(property) : uniform_expr(name, property.type);
    }
    return fill_shader(
        is_godot4 ? "godot4.gdshader" : "godot3.shader", request,
        {{"uniforms", uniforms}, {"functions", print_lighting_functions(model, dialect)}});
}

} // namespace rampkit
