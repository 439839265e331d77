#pragma once

#include "model/model.hpp"
#include "texture/kind.hpp"

namespace rampkit {

std::vector<std::string_view> builtin_model_names();
/// Parsed at first use. `name` must be a built-in's.
const Model& builtin_model(std::string_view name);

bool is_model_file(const fs::path& path);

/// `reference` is a built-in's name, or a path relative to the file `holder` that it stands in.
Model load_model(const Node& reference, const fs::path& holder = {});

/// How a file in `folder` refers to the model.
std::string model_reference(const Model& model, const fs::path& folder);

/// The model that a texture of this kind most likely serves.
const Model& assumed_model(TextureKind kind);

} // namespace rampkit
