#pragma once

#include "preset/asset.hpp"

namespace rampkit {

/// A material for each row of an atlas, from the top, or else just one.
inline std::vector<Material> row_materials(const Asset& asset, const Look& look) {
    const Material whole = look.material_for(&asset);
    std::vector<Material> materials;
    for (Shading& row : row_shadings(look.model_for(&asset), look.workflow))
        materials.push_back({std::move(row), whole.sampler});
    return materials;
}

} // namespace rampkit
