#include "engine/shader/targets.hpp"

namespace rampkit {

std::string print_shader(const ShaderRequest& request, ShaderTarget target) {
    switch (target) {
    case ShaderTarget::glsl:
    case ShaderTarget::hlsl: return print_function(request, target);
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

bool has_gamma_workflow(ShaderTarget target) {
    return target != ShaderTarget::godot3 && target != ShaderTarget::godot4 &&
           target != ShaderTarget::threejs;
}

} // namespace rampkit
