#pragma once

#include "model/model.hpp"
#include "preset/preset.hpp"
#include "texture/mark.hpp"

namespace rampkit {

struct Baked {
    Texture texture;
    Model model;
    Encoding encoding = Encoding::srgb;
    int rows = 1;
    /// The files besides the preset that went into it.
    std::vector<fs::path> inputs;
    /// What the user should hear of the bake.
    std::vector<std::string> notes;
};

/// Bakes in memory. `output` settles the defaults that depend on the format.
Baked bake(const Preset& preset, const fs::path& output);

/// The mark for `baked`, once it is written to `output`.
Mark texture_mark(const Preset& preset, const Baked& baked, const fs::path& output);

} // namespace rampkit
