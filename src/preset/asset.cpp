#include "preset/asset.hpp"

#include "model/library.hpp"
#include "preset/bake.hpp"
#include "tables/identify.hpp"

namespace rampkit {

Encoding Asset::encoding_for(const Model& reader) const {
    const bool is_own = !model_assumed && reader.name == model.name && reader.file == model.file;
    // No GPU decodes a float texture, and a linear one was baked that way on purpose.
    return is_own || encoding == Encoding::linear ? encoding
                                                  : reader.intended().encoding.value_or(encoding);
}

int Asset::rows_for(const Model& reader) const {
    const bool is_unknown = rows == 1 && !mark && !preset;
    return is_unknown && reader.find_param("rows") != nullptr ? count_bands(*texture) : rows;
}

void Asset::assume_table(const TableIdentity& found) {
    if (!model_assumed)
        return;
    model = builtin_model(found.table.model());
    encoding = found.srgb_encoded ? Encoding::srgb : Encoding::data;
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
            .preset = preset,
            .texture = std::make_shared<const Texture>(std::move(baked.texture)),
            .model = std::move(baked.model),
            .encoding = baked.encoding,
            .rows = baked.rows};
}

std::vector<Asset> load_assets(const FoundInput& input, const Node& variant) {
    const fs::path path = to_path(input.input);
    if (!is_preset_input(input.input) && is_file(path))
        return {picture_asset(read_picture(path), path)};
    std::vector<Asset> assets;
    for (const Preset& preset :
         load_found_presets(input, {.variant = variant}).value_or(std::vector<Preset>{}))
        assets.push_back(preset_asset(preset));
    return assets;
}

} // namespace rampkit
