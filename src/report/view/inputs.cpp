#include "report/view/inputs.hpp"

namespace rampkit {

fs::path ViewLoader::texture_file(const Preset& preset) {
    const Project* project = projects_.around(preset.file.parent_path()).project;
    if (project == nullptr || project->output.empty() || preset.file.empty())
        return preset.default_output();
    const auto key_of = [](const Preset& one) {
        return std::pair{relative_path(one.file, {}), one.variant};
    };
    if (std::unique_lock lock(mutex_); !outputs_.contains(project)) {
        lock.unlock(); // Planning is parallel, and threads that wait for a lock cannot help.
        Outputs planned;
        for (const PlannedOutput& one : project->planned_outputs())
            planned.emplace(key_of(one.preset), one.output);
        lock.lock();
        outputs_.emplace(project, std::move(planned));
    }
    const std::scoped_lock lock(mutex_);
    const Outputs& outputs = outputs_.at(project);
    const auto found = outputs.find(key_of(preset));
    return found == outputs.end() ? preset.default_output() : found->second;
}

ViewedAsset ViewLoader::in_context(Asset asset) {
    if (asset.preset) { // It is judged as if it had been baked.
        asset.file = texture_file(*asset.preset);
        asset.mark = Mark{std::string(texture_kind)};
    }
    const Surroundings around = projects_.around(asset.file.parent_path());
    ViewedAsset viewed{.workflow = around.workflow,
                       .findings =
                           examiner_.examine(asset, {asset.file, Pick::named, around}).findings};
    const TextureConfig config = around.config_for(asset.file);
    config.apply_to(asset);
    attempt([&] { // A damaged sidecar is among the findings.
        if (const std::optional<Import> import = around.import_of(asset, config))
            viewed.import = import->cases[0].settings;
    });
    viewed.related_files = {fs::path(asset.file) += unity_engine.suffix,
                            fs::path(asset.file) += godot4_engine.suffix, asset.model.file,
                            config.shader,
                            around.project != nullptr ? around.project->file : fs::path()};
    std::erase(viewed.related_files, fs::path());
    viewed.asset = std::move(asset);
    return viewed;
}

std::vector<ViewedAsset> ViewLoader::load(const FoundInput& found) {
    std::vector<ViewedAsset> loaded;
    for (Asset& asset : load_assets(found, variant_)) {
        ViewedAsset& viewed = loaded.emplace_back(in_context(std::move(asset)));
        const std::optional<Preset>& preset = viewed.asset.preset;
        viewed.id = found.input + (preset && !preset->variant.empty() ? " " + preset->variant : "");
        if (preset && preset->root["description"].is_scalar())
            viewed.description = preset->root["description"].text();
    }
    return loaded;
}

} // namespace rampkit
