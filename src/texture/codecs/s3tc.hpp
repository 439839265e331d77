#pragma once

// Blocks of 4x4 texels, as the Khronos Data Format Specification defines S3TC.

#include "texture/texture.hpp"

namespace rampkit {

enum class S3tc { dxt1, dxt1_with_alpha, dxt3, dxt5 };

/// RGBA, row by row.
using BlockTexels = std::array<std::array<uint8_t, 4>, 16>;

constexpr size_t block_bytes(S3tc format) {
    return format == S3tc::dxt3 || format == S3tc::dxt5 ? 16 : 8;
}

constexpr size_t compressed_bytes(S3tc format, Size size) {
    return static_cast<size_t>((size.width + 3) / 4) * static_cast<size_t>((size.height + 3) / 4) *
           block_bytes(format);
}

BlockTexels decode_s3tc_block(S3tc format, const uint8_t* block);
/// `blocks` must have `compressed_bytes`.
Texture decode_s3tc(S3tc format, std::string_view blocks, Size size);

} // namespace rampkit
