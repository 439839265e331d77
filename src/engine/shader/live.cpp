#include "engine/shader/live.hpp"

#include "engine/shader/targets.hpp"

namespace rampkit {

LiveShader print_live_shader(const Model& model) {
    ShaderDialect dialect{.sample = "texture(ramp, {})",
                          .is_gamma = code_expr("rampkit_gamma", Type::scalar),
                          .bindings = {{"shadow", code_expr("shadow", Type::scalar)}}};
    Identifiers identifiers;
    for (const std::string_view taken : {"gamma", "shade", "lookup"})
        identifiers.claim(taken);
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
        shader.code +=
            fmt::format("vec3 rampkit_{}(vec3 N, vec3 L, vec3 V, float shadow) {{\n{}\n}}\n", name,
                        print_body(model, value, dialect));
    return shader;
}

} // namespace rampkit
