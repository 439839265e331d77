#pragma once

#include "sampler/import_settings.hpp"

namespace rampkit {

/// The texels as the GPU reads them back after compression.
Texture compressed(const Texture& texture, Compression compression);

} // namespace rampkit
