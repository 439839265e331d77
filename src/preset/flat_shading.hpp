#pragma once

#include "model/model.hpp"

namespace rampkit {

/// For a baked ramp that changes only along an axis which its model never moves on: a note that
/// says how to turn it.
std::optional<std::string> flat_shading_note(const Model& model, const Texture& texture);

} // namespace rampkit
