#pragma once

#include "preset/preset.hpp"
#include "texture/mark.hpp"

namespace rampkit {

/// The preset that a texture's mark names, with the flags that it was baked with. Nothing if the
/// texture was copied away from it. Throws Error if it no longer loads.
std::optional<Preset> marked_preset(const Mark& mark, const fs::path& texture);

} // namespace rampkit
