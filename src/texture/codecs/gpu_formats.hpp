#pragma once

// The containers that engines upload as they are. One file each. Of a mip chain, the largest level
// is read.

#include "texture/picture.hpp"

namespace rampkit {

inline constexpr std::string_view ktx2_signature = "\xABKTX 20\xBB\r\n\x1A\n";
Picture decode_ktx2(std::string_view bytes, const fs::path& path);
Buffer encode_ktx2(Texture texture, const Mark& mark, const fs::path& path);

inline constexpr std::string_view dds_signature = "DDS ";
Picture decode_dds(std::string_view bytes, const fs::path& path);
Buffer encode_dds(Texture texture, const Mark& mark, const fs::path& path);

inline constexpr std::string_view vtf_signature{"VTF\0", 4};
Picture decode_vtf(std::string_view bytes, const fs::path& path);
/// Clamped, bilinear and without mipmaps. Refuses sides that are not powers of two.
Buffer encode_vtf(Texture texture, const Mark& mark, const fs::path& path);

} // namespace rampkit
