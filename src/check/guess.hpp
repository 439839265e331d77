#pragma once

// Tells ramps from the other pictures in a folder, most of which it must not have to decode.

#include "base/files.hpp"
#include "texture/texture.hpp"

namespace rampkit {

bool has_picture_extension(std::string_view name);

/// By its own name or its folder's.
bool is_named_like_ramp(const fs::path& path);

enum class Glance { not_a_ramp, lfs_pointer, worth_reading };

/// Judges by the name and the two ends of the file, where a mark would be.
Glance glance_at(const fs::path& path);

bool looks_like_ramp(const Texture& texture, const fs::path& path);

/// A lit disc that fills a square: it has a clear outline, or one colour all round it.
bool looks_like_matcap(const Texture& texture);

} // namespace rampkit
