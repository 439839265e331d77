#pragma once

#include "texture/texture.hpp"

#include <functional>

namespace rampkit {

struct FlipResult {
    double mean = 0;
    double max = 0;
};

/// Is given each block's errors, from any thread: `count` pixels from (x, y).
using FlipSink = std::function<void(int x, int y, const Lanes& errors, size_t count)>;

/// LDR-FLIP (Andersson et al., 2020) at its default of 67 pixels per degree, between two pictures
/// of one size as they are `displayed`. Beyond the pictures, it needs almost no memory.
FlipResult measure_flip(const Texture& a, const Texture& b, const FlipSink& sink = {});

} // namespace rampkit
