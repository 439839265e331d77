#pragma once

#include "preset/asset.hpp"
#include "render/material.hpp"

namespace rampkit {

/// A `name=value` from `--set`, or from `set` in rampkit.yaml.
struct Setting {
    Node name;
    Node value;
};

/// Passes over the settings that the model has no parameter for.
void apply_settings(Model& model, std::span<const Setting> settings);
/// Refuses a `row` among the settings that the model's atlas lacks, which clamping would hide.
void require_row(const Model& model, std::span<const Setting> settings);

/// How the user wants assets shaded. What is left open comes from each asset and its model.
struct Look {
    std::optional<Model> model;
    std::vector<Setting> settings;
    Workflow workflow = Workflow::linear;
    SamplerHints hints;

    /// The model, with the settings applied. `asset` may be null if `model` is given.
    [[nodiscard]] Model model_for(const Asset* asset) const;
    [[nodiscard]] SamplerState sampler_for(const Asset& asset, const Model& reader) const;
    /// `asset` may be null if the model reads no texture.
    [[nodiscard]] Material material_for(const Asset* asset) const;
    /// One for each row of an atlas, from the top, or else just one. Refuses a model that reads no
    /// texture, under which all textures would look the same.
    [[nodiscard]] std::vector<Material> row_materials(const Asset& asset) const;
};

} // namespace rampkit
