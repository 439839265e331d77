#pragma once

#include "check/project/project.hpp"

namespace rampkit {

/// What `--fix` can do for one texture.
struct Repair {
    Import import;
    TextureConfig config;
    /// By rule.
    std::vector<std::pair<std::string_view, ImportChange>> changes;

    /// Edits the sidecar, and the shader for the settings that stand there. Safe to call from many
    /// threads, even for textures that share a shader.
    void apply() const;
};

} // namespace rampkit
