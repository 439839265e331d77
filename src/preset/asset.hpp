#pragma once

#include "model/model.hpp"
#include "preset/inputs.hpp"
#include "texture/picture.hpp"

namespace rampkit {

struct TableIdentity;

/// A texture, baked in memory or read from a file, with all that is known of how it is read.
struct Asset {
    std::string name;
    fs::path file;                ///< the picture, if it came from one
    std::optional<Preset> preset; ///< if it was baked in memory
    std::shared_ptr<const Texture> texture;
    Model model;
    bool model_assumed = false;
    Encoding encoding = Encoding::srgb;
    int rows = 1;
    std::optional<Mark> mark;
    std::optional<PngGamma> gamma;

    /// The picture or the preset. Empty for a built-in or a CSS gradient.
    [[nodiscard]] const fs::path& origin() const { return preset ? preset->file : file; }
    /// How many bands a shader with this model finds in it.
    [[nodiscard]] int rows_for(const Model& reader) const;
    /// How a shader with this model takes the stored numbers.
    [[nodiscard]] Encoding encoding_for(const Model& reader) const;
    /// Where the model is only assumed, takes that of the table which the pixels hold.
    void assume_table(const TableIdentity& found);
};

/// The textures that an input stands for: a picture's one, or one per variant of a preset.
std::vector<Asset> load_assets(const FoundInput& input, const Node& variant = {});
Asset picture_asset(Picture picture, const fs::path& file);
Asset preset_asset(const Preset& preset);

} // namespace rampkit
