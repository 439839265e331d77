#pragma once

#include "preset/asset.hpp"

namespace rampkit {

/// A material for each row of an atlas, from the top, or else just one. Refuses a model that
/// reads no texture, under which all textures would look the same.
inline std::vector<Material> row_materials(const Asset& asset, const Look& look) {
    const Model model = look.model_for(&asset);
    if (!model.reads_texture())
        throw Error({asset.name}, fmt::format("the model {} reads no texture", model.name),
                    "name one that does with --model; see: rampkit list models");
    const Material whole = look.material_for(&asset);
    std::vector<Material> materials;
    for (Shading& row : row_shadings(model, look.workflow))
        materials.push_back({std::move(row), whole.sampler});
    return materials;
}

} // namespace rampkit
