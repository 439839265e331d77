#pragma once

#include "preset/source.hpp"

namespace rampkit {

struct Storage {
    Depth depth = Depth::u8;
    bool dither = false;
    /// Whether values above 1 may be cut off in an integer file, instead of being an error.
    bool clip = false;
};

/// Paints every texel, encodes and quantises it. Errors point at `place`.
Texture rasterize(const Source& source, const Canvas& canvas, const Storage& storage,
                  const Place& place);

} // namespace rampkit
