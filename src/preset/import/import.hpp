#pragma once

// From what artists already have to presets. One file each.

#include "gradient/formats/formats.hpp"
#include "model/model.hpp"

namespace rampkit {

struct ImportOptions {
    /// Where the preset will be written. Paths in it are relative to this.
    fs::path preset;
    std::optional<Model> model;
    /// In 8-bit codes, for a texture or a ball.
    double tolerance = 1;
    std::optional<Vec3<double>> light;
};

struct ImportedPreset {
    std::string text;
    /// What was made, and how far it is from the original.
    std::vector<std::string> notes;
};

/// `origin` is for the opening comment.
ImportedPreset import_gradient(const ForeignGradient& gradient, std::string_view origin,
                               const ImportOptions& options);
ImportedPreset import_texture(const fs::path& file, const ImportOptions& options);
ImportedPreset import_ball(const fs::path& file, const ImportOptions& options);

} // namespace rampkit
