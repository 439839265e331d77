#pragma once

#include <cstdint>
#include <span>
#include <string_view>

namespace rampkit {

enum class DeflateEffort { fastest, moderate };

/// The most that `deflate_into` makes of this many bytes.
size_t deflate_bound(size_t size);
/// Writes a zlib stream, and returns its length.
size_t deflate_into(std::span<uint8_t> out, std::string_view bytes, DeflateEffort effort);

} // namespace rampkit
