#include "preset/asset.hpp"

#include "model/library.hpp"
#include "preset/bake.hpp"

namespace rampkit {

Encoding Asset::encoding_for(const Model& reader) const {
    const bool is_own = !model_assumed && reader.name == model.name && reader.file == model.file;
    // No GPU decodes a float texture, and a linear one was baked that way on purpose.
    return is_own || encoding == Encoding::linear ? encoding
                                                  : reader.intended().encoding.value_or(encoding);
}

int Asset::rows_for(const Model& reader) const {
    const bool is_unknown = rows == 1 && !mark && !file.empty();
    return is_unknown && reader.find_param("rows") != nullptr ? count_bands(*texture) : rows;
}

Asset picture_asset(Picture picture, const fs::path& file) {
    Asset asset{.name = path_text(file.filename()), .file = file, .encoding = picture.encoding()};
    asset.gamma = picture.gamma;
    if (const Mark* mark = picture.texture_mark()) {
        asset.mark = *mark;
        asset.rows = mark->rows;
    }
    // The texture may have been copied away from its model's file.
    asset.model_assumed = !asset.mark || attempt([&] {
        asset.model = load_model(Node::scalar(asset.mark->model, place_of(file)), file);
    });
    if (asset.model_assumed) {
        const Layout layout = find_layout(picture.texture);
        asset.model = assumed_model(layout.kind);
        asset.rows = asset.mark ? asset.rows : layout.rows;
    }
    asset.model.set_rows(asset.rows);
    asset.texture = std::make_shared<const Texture>(std::move(picture.texture));
    return asset;
}

Asset preset_asset(const Preset& preset) {
    Baked baked = bake(preset, preset.default_output());
    return {.name = preset.full_name(),
            .texture = std::make_shared<const Texture>(std::move(baked.texture)),
            .model = std::move(baked.model),
            .encoding = baked.encoding,
            .rows = baked.rows};
}

std::vector<Asset> load_assets(const FoundInput& input, const AssetOptions& options) {
    const fs::path path = to_path(input.input);
    if (!is_preset_input(input.input) && is_file(path))
        return {picture_asset(read_picture(path), path)};
    std::vector<Asset> assets;
    for (const Preset& preset :
         load_found_presets(input, {.variant = options.variant}).value_or(std::vector<Preset>{}))
        assets.push_back(preset_asset(preset));
    return assets;
}

Model Look::model_for(const Asset* asset) const {
    Model result = model ? *model : asset->model;
    for (const auto& [name, value] : settings)
        if (result.find_param(name.text()) != nullptr)
            result.set(name, value);
    if (asset != nullptr)
        result.set_rows(asset->rows_for(result));
    return result;
}

SamplerState Look::sampler_for(const Asset& asset, const Model& reader) const {
    SamplerHints intended = reader.intended();
    intended.encoding = asset.encoding_for(reader);
    return sampler_state(hints.over(intended), workflow);
}

Material Look::material_for(const Asset* asset) const {
    const Model reader = model_for(asset);
    Material material{Shading(reader, workflow)};
    if (!reader.reads_texture())
        return material;
    if (asset == nullptr)
        throw Error({},
                    fmt::format("the model {} reads a texture, and none was given", reader.name),
                    "name a preset or a texture as INPUT");
    material.sampler.emplace(std::vector{asset->texture}, sampler_for(*asset, reader));
    return material;
}

} // namespace rampkit
