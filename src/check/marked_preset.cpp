#include "check/marked_preset.hpp"

#include "base/yaml.hpp"
#include "gradient/css_gradient.hpp"

namespace rampkit {

std::optional<Preset> marked_preset(const Mark& mark, const fs::path& texture) {
    const fs::path file = path_beside(texture, mark.preset).lexically_normal();
    const std::vector<std::string_view> builtins = builtin_preset_names();
    const bool is_self_contained =
        is_css_gradient(mark.preset) || std::ranges::find(builtins, mark.preset) != builtins.end();
    if (!is_self_contained && !is_file(file))
        return std::nullopt;

    PresetOptions options;
    if (!mark.variant.empty())
        options.variant = Node::scalar(mark.variant, place_of(texture));
    for (const auto& [key, value] : mark.overrides) {
        const bool is_path = key == "model" && is_yaml_file(to_path(value));
        options.overrides[key] = Node::scalar(
            is_path ? path_text(path_beside(texture, value)) : value, place_of(texture));
    }
    return load_presets(is_self_contained ? mark.preset : path_text(file), options).front();
}

} // namespace rampkit
