#pragma once

#include <cstdint>
#include <span>

namespace rampkit {

inline constexpr float largest_half = 65504;

// IEEE 754 binary16, rounding to nearest.
void floats_to_halves(std::span<const float> floats, uint16_t* halves);
/// The value of every bit pattern.
std::span<const float> half_values();

} // namespace rampkit
