#include "preset/inputs.hpp"

#include "base/yaml.hpp"
#include "model/library.hpp"

namespace rampkit {

bool is_named_like_preset(const fs::path& file) {
    return is_yaml_file(file) && !is_model_file(file) && file.filename() != project_file_name;
}

std::vector<FoundInput> find_inputs(std::span<const std::string> inputs) {
    std::vector<FoundInput> found;
    for (const std::string& input : inputs) {
        const fs::path folder = to_path(input);
        if (!is_folder(folder)) {
            found.push_back({input});
            continue;
        }
        const size_t before = found.size();
        for (const fs::path& file : files_under(folder))
            if (is_named_like_preset(file))
                found.push_back(
                    {path_text(file), true, file.lexically_relative(folder).parent_path()});
        // A folder of baked textures must not hide the built-in of the same name.
        if (found.size() == before && is_preset_input(input))
            found.push_back({input});
    }
    return found;
}

std::optional<std::vector<Preset>> load_found_presets(const FoundInput& found,
                                                      const PresetOptions& options) {
    if (found.in_folder)
        return load_if_preset(to_path(found.input), options);
    return load_presets(found.input, options);
}

} // namespace rampkit
