#include "check/project/surroundings.hpp"

#include "base/limits.hpp"
#include "engine/godot_uniform.hpp"
#include "engine/sidecar.hpp"

namespace rampkit {

std::optional<Import> Surroundings::import_of(const Asset& asset,
                                              const TextureConfig& config) const {
    const Engine* preferred = project == nullptr ? nullptr : project->engine;
    std::optional<Import> import = read_import(asset.file, *asset.texture, preferred);
    if (config.shader.empty())
        return import;
    if (!import) {
        const bool is_3 = preferred == &godot3_engine || extension_of(config.shader) == ".shader";
        import = Import{is_3 ? &godot3_engine : &godot4_engine, {}, std::vector<ImportCase>(1)};
    }
    if (import->engine != &godot3_engine && import->engine != &godot4_engine)
        return import;
    const Buffer text = read_file(config.shader, limits::yaml_bytes);
    const GodotUniform uniform(text.view(), config.shader, config.uniform,
                               import->engine == &godot4_engine);
    for (ImportCase& each_case : import->cases)
        uniform.apply_to(each_case);
    return import;
}

Surroundings Projects::around(const fs::path& folder) {
    const std::scoped_lock lock(mutex_);
    if (const auto known = folders_.find(folder.native()); known != folders_.end())
        return known->second;
    const fs::path start = folder.empty() ? "." : folder;
    Surroundings found;
    if (const std::optional<fs::path> file = find_project_file(start)) {
        if (!loaded_.contains(*file))
            loaded_.emplace(*file, load_project(*file));
        found.project = &loaded_.at(*file);
    }
    found.workflow = found.project != nullptr && found.project->workflow
                         ? *found.project->workflow
                         : project_workflow(start).value_or(Workflow::linear);
    return folders_[folder.native()] = found;
}

} // namespace rampkit
