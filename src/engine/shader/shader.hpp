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
};

std::string print_shader(const ShaderRequest& request, ShaderTarget target);
/// With the dot.
std::string_view shader_extension(ShaderTarget target);

/// A parameter, as a material offers it.
struct Property {
    std::string param;
    std::string identifier;
    Type type = Type::scalar;
    /// Red, green, blue and alpha in each workflow. A scalar is the first.
    std::array<float, 4> linear{};
    std::array<float, 4> gamma{};

    [[nodiscard]] const std::array<float, 4>& in(Workflow workflow) const {
        return workflow == Workflow::linear ? linear : gamma;
    }
    /// Whether a colour picker can hold it: `gamma` is then the sRGB colour.
    [[nodiscard]] bool is_swatch() const;
};

/// GLSL in which the parameters and the workflow are uniforms, for a page that switches them.
struct LiveShader {
    /// Declares `ramp`, `rampkit_gamma`, `rampkit_IDENTIFIER` for each property, and the
    /// functions `rampkit_shade` and `rampkit_lookup` of N, L and V.
    std::string code;
    std::vector<Property> properties;
};

LiveShader print_live_shader(const Model& model);

} // namespace rampkit
