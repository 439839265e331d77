#pragma once

#include "render/shading.hpp"

namespace rampkit {

enum class ShaderTarget { glsl, hlsl, unity, unity_urp, godot3, godot4, threejs };

inline constexpr auto shader_target_names = std::to_array<Named<ShaderTarget>>({
    {"glsl", ShaderTarget::glsl},
    {"hlsl", ShaderTarget::hlsl},
    {"unity", ShaderTarget::unity},
    {"unity-urp", ShaderTarget::unity_urp},
    {"godot3", ShaderTarget::godot3},
    {"godot4", ShaderTarget::godot4},
    {"threejs", ShaderTarget::threejs},
});

struct ShaderRequest {
    Model model;
    /// What to call the shader: the preset's name, or the model's.
    std::string name;
    /// How the texture's numbers are to be taken.
    Encoding encoding = Encoding::srgb;
    Workflow workflow = Workflow::linear;

    /// How the shader needs its texture read.
    [[nodiscard]] SamplerHints sampling() const;
};

std::string print_shader(const ShaderRequest& request, ShaderTarget target);
/// With the dot.
std::string_view shader_extension(ShaderTarget target);
/// The other targets always light in linear light.
bool has_gamma_workflow(ShaderTarget target);

} // namespace rampkit
