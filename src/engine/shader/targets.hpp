#pragma once

// What the targets share. Each target fills in a template from src/engine/shader/assets.

#include "engine/shader/printer.hpp"
#include "engine/shader/property.hpp"
#include "engine/shader/shader.hpp"

namespace rampkit {

// One file each.
std::string print_function(const ShaderRequest& request, ShaderTarget target);
std::string print_unity_shader(const ShaderRequest& request, ShaderTarget target);
std::string print_godot_shader(const ShaderRequest& request, ShaderTarget target);
std::string print_threejs_material(const ShaderRequest& request);

/// The first `count` values, with commas between them.
std::string float_list(const std::array<float, 4>& values, size_t count);

/// A uniform that is a float, or a vector of four.
ExprPtr uniform_expr(const std::string& name, Type type);

inline constexpr std::array<std::string_view, 2> glsl_ramp_size{"float(textureSize(ramp, 0).x)",
                                                                "float(textureSize(ramp, 0).y)"};

/// The functions `rampkit_unlit(N, V, base)` and `rampkit_light(N, L, V, shadow, base)`. `base`
/// is the object's own colour, which multiplies `albedo`, or everything if there is none.
std::string print_lighting_functions(const Model& model, ShaderDialect dialect);

/// The template under a comment that says what it is. See `fill_template`.
std::string fill_shader(std::string_view name, const ShaderRequest& request,
                        const std::map<std::string_view, std::string>& fields);

} // namespace rampkit
