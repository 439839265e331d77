#pragma once

// Every format that goes through OpenImageIO. Linking it would cost each start hundreds of
// milliseconds, so it sits in a module that is loaded at first use.

#include "texture/picture.hpp"

namespace rampkit {

Picture decode_with_oiio(const fs::path& path);
Buffer encode_with_oiio(Texture texture, const Mark& mark, const fs::path& path);

} // namespace rampkit
