#include "engine/shader/targets.hpp"

#include <fmt/core.h>

namespace rampkit {

std::string print_threejs_material(const ShaderRequest& request) {
    ShaderDialect dialect{.sample = "textureLod(rampkit_ramp, {}, 0.0)",
                          .ramp_size = {{"float(textureSize(rampkit_ramp, 0).x)",
                                         "float(textureSize(rampkit_ramp, 0).y)"}}};
    std::string uniforms;
    std::string defaults;
    Identifiers identifiers;
    for (const Property& property : properties_of(request.model, identifiers)) {
        const std::string name = "rampkit_param_" + property.identifier;
        const bool is_color = property.type == Type::color;
        uniforms += fmt::format("uniform {} {};\n", is_color ? "vec3" : "float", name);
        defaults += fmt::format("{}: {},\n", property.identifier,
                                is_color ? "new Color(" + float_list(property.linear, 3) + ")"
                                         : float_list(property.linear, 1));
        dialect.bindings[property.param] =
            code_expr(name, property.type, is_color ? number_expr(property.linear[3]) : nullptr);
    }
    return fill_shader("threejs.js", request,
                       {{"uniforms", uniforms},
                        {"defaults", defaults},
                        {"functions", print_lighting_functions(request.model, dialect)}});
}

} // namespace rampkit
