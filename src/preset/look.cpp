#include "preset/look.hpp"

#include "expr/program.hpp"

namespace rampkit {

void apply_settings(Model& model, std::span<const Setting> settings) {
    for (const auto& [name, value] : settings)
        if (model.find_param(name.text()) != nullptr)
            model.set(name, value);
}

void require_row(const Model& model, std::span<const Setting> settings) {
    const auto given = std::find_if(settings.rbegin(), settings.rend(), [](const Setting& setting) {
        return setting.name.text() == "row";
    });
    const Param* row = model.find_param("row");
    const Param* rows = model.find_param("rows");
    if (given == settings.rend() || row == nullptr || rows == nullptr)
        return;
    const float index = evaluate_constant(row->value)[0];
    const float count = evaluate_constant(rows->value)[0];
    if (index < 0 || index > count - 1)
        given->value.fail(
            fmt::format("there is no row {}: the texture has {}", index, count),
            fmt::format("count from 0 at the top to {}, or set 'rows' if it has more", count - 1));
}

Model Look::model_for(const Asset* asset) const {
    Model result = model ? *model : asset->model;
    apply_settings(result, settings);
    if (asset != nullptr) {
        result.set_rows(asset->rows_for(result));
        require_row(result, settings);
    }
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

std::vector<Material> Look::row_materials(const Asset& asset) const {
    const Model reader = model_for(&asset);
    if (!reader.reads_texture())
        throw Error({asset.name}, fmt::format("the model {} reads no texture", reader.name),
                    "name one that does with --model; see: rampkit list models");
    const Sampler sampler({asset.texture}, sampler_for(asset, reader));
    std::vector<Material> materials;
    for (Shading& row : row_shadings(reader, workflow))
        materials.push_back({std::move(row), sampler});
    return materials;
}

} // namespace rampkit
