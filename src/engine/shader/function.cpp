#include "engine/shader/targets.hpp"

namespace rampkit {
namespace {

ExprPtr constant_expr(const Property& property, Workflow workflow) {
    const auto [r, g, b, alpha] = property.in(workflow);
    if (property.type == Type::scalar)
        return local_expr(property.param, number_expr(r));
    Expr color = *operation_expr(Op::rgb, {number_expr(r), number_expr(g), number_expr(b)});
    color.alpha = number_expr(alpha);
    return local_expr(property.param, std::make_shared<const Expr>(std::move(color)));
}

} // namespace

std::string print_function(const ShaderRequest& request, ShaderTarget target) {
    const bool is_hlsl = target == ShaderTarget::hlsl;
    ShaderDialect dialect{.language = is_hlsl ? Language::hlsl : Language::glsl,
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

} // namespace rampkit
