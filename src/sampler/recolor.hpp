#pragma once

// The changes that an import makes to single texels.

#include "sampler/import_settings.hpp"

#include <functional>

namespace rampkit {

/// A copy in which `change(colors, block, y)` has worked on each block of stored numbers.
Texture recolored(const Texture& texture,
                  const std::function<void(ColorBlock&, size_t, int)>& change,
                  bool adds_alpha = false);

/// As libpng converts numbers that are light to the power `exponent`, for a display of 2.2.
Texture gamma_converted(const Texture& texture, double exponent);
Texture swizzled(const Texture& texture, const Swizzle& swizzle);
Texture with_alpha_imported(const Texture& texture, AlphaImport alpha);

} // namespace rampkit
