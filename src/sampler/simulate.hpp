#pragma once

#include "sampler/import_settings.hpp"
#include "texture/picture.hpp"

namespace rampkit {

/// What the shader reads after the import. Whatever `settings` leave unknown is as `intended`.
/// `gamma` is the file's own claim, if it makes one.
Sampler simulate_import(Sampler::Level texture, const std::optional<PngGamma>& gamma,
                        const ImportSettings& settings, const SamplerState& intended);

/// False where the part cannot change anything in this texture, which spares simulating it.
bool has_effect(const ImportSettings& settings, Aspect aspect, const Texture& texture,
                const std::optional<PngGamma>& gamma);

} // namespace rampkit
