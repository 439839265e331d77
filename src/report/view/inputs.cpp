#include "report/view/inputs.hpp"

#include "check/arrival.hpp"
#include "check/examine.hpp"

namespace rampkit {

fs::path ViewLoader::texture_file(const Preset& preset) {
    const Project* project = projects_.around(preset.file.parent_path()).project;
    if (project == nullptr || project->output.empty() || preset.file.empty())
        return preset.default_output();
    const auto key_of = [](const Preset& one) {
        return std::pair{relative_path(one.file, {}), one.variant};
    };
    if (std::unique_lock lock(mutex_); !outputs_.contains(project)) {
        // Planning is parallel, so this thread may take up another input meanwhile.
        lock.unlock();
        BatchOptions options;
        project->direct(options);
        Outputs planned;
        for (const PlannedOutput& one : plan_outputs(project->preset_inputs(), options))
            planned.emplace(key_of(one.preset), one.output);
        lock.lock();
        outputs_.emplace(project, std::move(planned));
    }
    const std::scoped_lock lock(mutex_);
    const Outputs& outputs = outputs_.at(project);
    const auto found = outputs.find(key_of(preset));
    return found == outputs.end() ? preset.default_output() : found->second;
}

ViewedAsset ViewLoader::in_context(Asset asset, const fs::path& file) {
    const Surroundings around = projects_.around(file.parent_path());
    const TextureConfig config =
        around.project ? around.project->config_for(file) : TextureConfig{};
    ViewedAsset viewed{.workflow = around.workflow, .findings = findings_for(asset, file, model_)};
    asset.file = file;
    apply_config(config, asset);
    attempt([&] { // A damaged sidecar is among the findings.
        if (const std::optional<Import> import = read_project_import(asset, config, around.project))
            viewed.import = import->cases[0].settings;
    });
    viewed.related_files = {fs::path(file) += unity_engine.suffix,
                            fs::path(file) += godot4_engine.suffix, asset.model.file, config.shader,
                            around.project ? around.project->file : fs::path()};
    std::erase(viewed.related_files, fs::path());
    viewed.asset = std::move(asset);
    return viewed;
}

std::vector<ViewedAsset> ViewLoader::load(const FoundInput& found) {
    std::vector<ViewedAsset> assets;
    const fs::path path = to_path(found.input);
    if (!is_preset_input(found.input) && is_file(path)) {
        assets.push_back(in_context(picture_asset(read_picture(path), path), path));
        assets.back().id = found.input;
        return assets;
    }
    for (const Preset& preset :
         load_found_presets(found, {.variant = variant_}).value_or(std::vector<Preset>{})) {
        ViewedAsset& viewed =
            assets.emplace_back(in_context(preset_asset(preset), texture_file(preset)));
        viewed.id = preset.variant.empty() ? found.input : found.input + " " + preset.variant;
        if (const Node description = preset.root["description"]; description.is_scalar())
            viewed.description = description.text();
    }
    return assets;
}

} // namespace rampkit
