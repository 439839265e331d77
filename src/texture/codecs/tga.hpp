#pragma once

#include "texture/picture.hpp"

namespace rampkit {

/// TGA has no signature, so this goes by whether the header makes sense.
bool is_tga(std::string_view bytes);
Picture decode_tga(std::string_view bytes, const fs::path& path);
Buffer encode_tga(Texture texture, const Mark& mark, const fs::path& path);

} // namespace rampkit
