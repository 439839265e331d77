#pragma once

#include "color/transfer.hpp"

#include <map>

namespace rampkit {

/// What rampkit notes in each picture that it writes, so that it knows what it may replace and
/// how the texture is meant to be read.
struct Mark {
    std::string kind; ///< "texture", "preview" …
    std::string hash; ///< of the decoded pixels

    // Only for a texture. Paths are relative to its folder.
    std::string model;
    Encoding encoding = Encoding::srgb;
    int rows = 1;
    std::string preset; ///< a path, a built-in's name or a CSS gradient
    std::string variant;
    std::map<std::string, std::string> overrides; ///< preset keys that flags replaced

    bool operator==(const Mark&) const = default;
};

inline constexpr std::string_view texture_kind = "texture";

/// One line of ASCII JSON.
std::string mark_text(const Mark& mark);
/// Nothing for text that is not a whole mark.
std::optional<Mark> parse_mark(std::string_view text);

} // namespace rampkit
