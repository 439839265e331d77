#include "check/arrival.hpp"

#include "base/limits.hpp"
#include "engine/godot_uniform.hpp"
#include "engine/sidecar.hpp"

namespace rampkit {

std::optional<Import> read_project_import(const Asset& asset, const TextureConfig& config,
                                          const Project* project) {
    const Engine* preferred = project == nullptr ? nullptr : project->engine;
    std::optional<Import> import = read_import(asset.file, *asset.texture, preferred);
    if (config.shader.empty())
        return import;
    if (!import) {
        const bool is_3 = preferred == &godot3_engine || extension_of(config.shader) == ".shader";
        import = Import{is_3 ? &godot3_engine : &godot4_engine, {}, { ImportCase {} }};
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

void apply_config(const TextureConfig& config, Asset& asset) {
    if (config.model) {
        asset.encoding = asset.encoding_for(*config.model);
        asset.model = *config.model;
        asset.model_assumed = false;
    }
    for (const auto& [name, value] : config.settings)
        if (!config.model || asset.model.find_param(name.text()) != nullptr)
            asset.model.set(name, value);
    asset.rows = asset.rows_for(asset.model);
    asset.model.set_rows(asset.rows);
}

ImportSettings as_imported(Asset& asset, Projects& projects) {
    if (asset.file.empty())
        throw Error({asset.name}, "a preset has no import settings",
                    "bake it with --engine, and preview the texture");
    const Project* project = projects.around(asset.file.parent_path()).project;
    const TextureConfig config =
        project == nullptr ? TextureConfig{} : project->config_for(asset.file);
    apply_config(config, asset);
    const std::optional<Import> import = read_project_import(asset, config, project);
    if (!import)
        throw Error(place_of(asset.file), "there is no .meta or .import file beside the texture",
                    "import it into the engine, or bake it with --engine");
    return import->cases[0].settings;
}

} // namespace rampkit
