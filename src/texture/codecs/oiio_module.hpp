#pragma once

// All that the program and its OpenImageIO module know of each other.

#include "texture/texture.hpp"

#include <functional>
#include <string>

namespace rampkit {

struct ImageHeader {
    int width = 0;
    int height = 0;
    Depth depth = Depth::u8;
    bool has_alpha = false;
    std::string description;
};

/// Each function returns what went wrong, or an empty string.
struct OiioModule {
    /// `allocate` gets the header, and returns where the RGB or RGBA texels go.
    std::string (*read)(const std::string& path,
                        const std::function<uint8_t*(const ImageHeader&)>& allocate);
    /// Hands the file's bytes to `deliver`. `path` only picks the format.
    std::string (*write)(const std::string& path, const ImageHeader& header, const uint8_t* texels,
                         const std::function<void(std::string_view)>& deliver);
};

inline constexpr const char* oiio_module_symbol = "rampkit_oiio_module";

} // namespace rampkit
