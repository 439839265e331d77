#pragma once

#include "texture/picture.hpp"

namespace rampkit {

/// A file format that rampkit writes.
struct Codec {
    std::string_view name; ///< the extension
    std::vector<Depth> depths;
    /// Takes the texture over, so that it can free it before the file's bytes pile up.
    Buffer (*encode)(Texture texture, const Mark& mark, const fs::path& path);
    /// Files that start with `signature` go to `decode`. All but these and TGAs go to OpenImageIO.
    std::string_view signature;
    Picture (*decode)(std::string_view bytes, const fs::path& path) = nullptr;
};

std::span<const Codec> codecs();
const Codec& codec_for_writing(const fs::path& path, const Place& place);
/// Goes by content, not by name.
Picture decode_picture(std::string_view bytes, const fs::path& path);

/// For a format with no room for text: the mark as bytes that other readers skip, to be put
/// after the pixels.
std::string mark_trailer(const Mark& mark);
std::optional<Mark> find_mark_trailer(std::string_view bytes);

} // namespace rampkit
