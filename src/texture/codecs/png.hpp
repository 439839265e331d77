#pragma once

#include "texture/picture.hpp"

namespace rampkit {

inline constexpr std::string_view png_signature = "\x89PNG\r\n\x1a\n";
/// The keyword of the text chunk that holds the mark.
inline constexpr std::string_view png_mark_keyword = "rampkit";

Picture decode_png(std::string_view bytes, const fs::path& path);
/// Writes no colour chunk, since engines would change the numbers by it.
Buffer encode_png(Texture texture, const Mark& mark, const fs::path& path);

} // namespace rampkit
