#pragma once

#include "preset/inputs.hpp"
#include "render/material.hpp"
#include "texture/picture.hpp"

namespace rampkit {

/// A texture, baked in memory or read from a file, with all that is known of how it is read.
struct Asset {
    std::string name;
    fs::path file; ///< the picture, if it came from one
    std::shared_ptr<const Texture> texture;
    Model model;
    bool model_assumed = false;
    Encoding encoding = Encoding::srgb;
    int rows = 1;
    std::optional<Mark> mark;
    std::optional<PngGamma> gamma;

    /// How many bands a shader with this model finds in it.
    [[nodiscard]] int rows_for(const Model& reader) const;
    /// How a shader with this model takes the stored numbers.
    [[nodiscard]] Encoding encoding_for(const Model& reader) const;
};

struct AssetOptions {
    Node variant;
};

/// The textures that an input stands for: a picture's one, or one per variant of a preset.
std::vector<Asset> load_assets(const FoundInput& input, const AssetOptions& options = {});
Asset picture_asset(Picture picture, const fs::path& file);
Asset preset_asset(const Preset& preset);

/// A `name=value` from `--set`.
struct Setting {
    Node name;
    Node value;
};

/// How the user wants assets shaded. What is left open comes from each asset and its model.
struct Look {
    std::optional<Model> model;
    std::vector<Setting> settings; ///< those that the model lacks are passed over
    Workflow workflow = Workflow::linear;
    SamplerHints hints;

    /// The model, with the settings applied. `asset` may be null if `model` is given.
    [[nodiscard]] Model model_for(const Asset* asset) const;
    [[nodiscard]] SamplerState sampler_for(const Asset& asset, const Model& reader) const;
    /// `asset` may be null if the model reads no texture.
    [[nodiscard]] Material material_for(const Asset* asset) const;
};

} // namespace rampkit
