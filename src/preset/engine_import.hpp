#pragma once

// An asset as an engine's import settings deliver it to the shader.

#include "preset/look.hpp"
#include "sampler/import_settings.hpp"

namespace rampkit {

/// Drops from `settings` what cannot reach the shader: whatever `overrides` decide, such as a
/// model's own sampler, and the sRGB flag in the gamma workflow.
ImportSettings in_effect(ImportSettings settings, const SamplerHints& overrides, Workflow workflow);

/// The asset as the shader gets it after an import. Unknown settings are as intended.
Material imported_material(const Asset& asset, const Look& look, const ImportSettings& settings);

/// Such as "repeat, mipmaps, BC1": how `settings` differ from handing the asset over unchanged.
std::string describe_import(const Asset& asset, const Look& look, const ImportSettings& settings);

/// One setting's value in a few words: "Repeat", "BC1 compression".
std::string describe_setting(const ImportSettings& settings, Aspect aspect, const Texture& texture);

} // namespace rampkit
