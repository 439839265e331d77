#include "engine/shader/targets.hpp"

#include <fmt/ranges.h>

namespace rampkit {
namespace {

/// `rim_power` as "Rim Power".
std::string unity_label(std::string identifier) {
    for (size_t i = 0; i < identifier.size(); ++i)
        if (identifier[i] == '_')
            identifier[i] = ' ';
        else if ((i == 0 || identifier[i - 1] == ' ') && is_letter(identifier[i]))
            identifier[i] = static_cast<char>(identifier[i] - 'a' + 'A');
    return identifier;
}

/// The prefix keeps clear of Unity's globals, such as _Time. An underscore stays before a digit,
/// so that distinct identifiers stay distinct.
std::string unity_name(const std::string& label) {
    std::string name = "_Ramp";
    for (const std::string_view word : split(label, ' '))
        name.append(is_digit(word[0]) ? "_" : "").append(word);
    return name;
}

/// ShaderLab reads no exponents.
std::string shaderlab_number(float value) {
    const std::string text = fmt::format("{}", value);
    return text.find('e') == std::string::npos ? text : fmt::format("{:.20f}", value);
}

/// Unity decodes a Color in a linear project, and takes a Vector as it is.
std::string shaderlab_default(const Property& property, Workflow workflow) {
    const std::array<float, 4>& values =
        property.is_swatch() ? property.gamma : property.in(workflow);
    if (property.type == Type::scalar)
        return "Float) = " + shaderlab_number(values[0]);
    std::array<std::string, 4> parts;
    std::ranges::transform(values, parts.begin(), shaderlab_number);
    return fmt::format("{}) = ({})", property.is_swatch() ? "Color" : "Vector",
                       fmt::join(parts, ", "));
}

std::string shaderlab_name(std::string name) {
    std::ranges::replace_if(
        name,
        [](char c) {
            return static_cast<unsigned char>(c) < 128 && !is_name_character(c) && c != '-' &&
                   c != ' ';
        },
        '_');
    return replace_all(name, "PROGRAM", "program");
}

} // namespace

std::string print_unity_shader(const ShaderRequest& request, ShaderTarget target) {
    const bool is_urp = target == ShaderTarget::unity_urp;
    ShaderDialect dialect{.language = Language::hlsl,
                          .sample = is_urp ? "SAMPLE_TEXTURE2D_LOD(_Ramp, sampler_Ramp, {}, 0.0)"
                                           : "tex2Dlod(_Ramp, float4({}, 0.0, 0.0))",
                          .ramp_size = {{"_Ramp_TexelSize.z", "_Ramp_TexelSize.w"}},
                          .is_gamma = code_expr("RAMPKIT_GAMMA", Type::scalar)};
    std::string properties = request.model.reads_texture()
                                 ? "[NoScaleOffset] _Ramp (\"Ramp\", 2D) = \"white\" {}\n"
                                 : "";
    std::string uniforms;
    Identifiers identifiers;
    for (const Property& property : properties_of(request.model, identifiers)) {
        const std::string label = unity_label(property.identifier);
        const std::string name = unity_name(label);
        properties += fmt::format("{} (\"{}\", {}\n", name, label,
                                  shaderlab_default(property, request.workflow));
        uniforms += fmt::format("float{} {};\n", property.type == Type::color ? "4" : "", name);
        dialect.bindings[property.param] = uniform_expr(name, property.type);
    }
    return fill_shader(is_urp ? "unity_urp.shader" : "unity.shader", request,
                       {{"name", shaderlab_name(request.name)},
                        {"properties", properties},
                        {"uniforms", uniforms},
                        {"functions", print_lighting_functions(request.model, dialect)}});
}

} // namespace rampkit
