#pragma once

#include "check/project/project.hpp"

namespace rampkit {

/// The texture's sidecar, completed by the Godot shader that its project names. Throws Error if
/// either is damaged.
std::optional<Import> read_project_import(const Asset& asset, const TextureConfig& config,
                                          const Project* project);

/// Gives the asset the model, with its parameters, that `config` asks for.
void apply_config(const TextureConfig& config, Asset& asset);

/// The usual import of a texture file, which also gets its project's model. Refuses a texture
/// with no sidecar.
ImportSettings as_imported(Asset& asset, Projects& projects);

} // namespace rampkit
