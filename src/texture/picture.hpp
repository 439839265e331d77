#pragma once

#include "base/marked_text.hpp"
#include "texture/mark.hpp"
#include "texture/texture.hpp"

namespace rampkit {

/// A PNG's claim that its numbers are light to this power. Some readers convert them by it.
struct PngGamma {
    double exponent = 1;
    bool from_profile = false; ///< an iCCP chunk, which only browsers heed, and not gAMA
};

/// A picture file's contents.
struct Picture {
    Texture texture;
    std::optional<Mark> mark;
    /// What a GPU container (KTX2, DDS, VTF) says its numbers are, if it says.
    std::optional<Encoding> declared_encoding;
    std::optional<PngGamma> gamma;

    /// The mark, if it is that of a baked texture.
    [[nodiscard]] const Mark* texture_mark() const {
        return mark && mark->kind == texture_kind ? &*mark : nullptr;
    }
    /// As marked, or else what is usual at this depth.
    [[nodiscard]] Encoding encoding() const {
        if (const Mark* baked = texture_mark())
            return baked->encoding;
        return declared_encoding.value_or(is_float(texture.depth()) ? Encoding::linear
                                                                    : Encoding::srgb);
    }
};

/// Reads any supported file, with straight alpha and no colour conversion. Refuses NaN.
Picture read_picture(const fs::path& path);
/// The same, for the bytes of the file at `path`.
Picture parse_picture(std::string_view bytes, const fs::path& path);

/// Whether the bytes are a Git LFS pointer, left where the content should be.
bool is_lfs_pointer(std::string_view bytes);

/// The depths that the format of this extension holds, its default first. Refuses a format that
/// rampkit cannot write, at `place`.
std::span<const Depth> writable_depths(const fs::path& path, const Place& place);

/// Writes the texture with `mark`, whose hash is filled in here. A file with the same pixels is
/// left untouched unless its mark would mislead. One with no mark, of another kind, or edited
/// since, is replaced only with `force`.
Written write_picture(const fs::path& path, Texture texture, Mark mark, bool force);

/// Why the file at `path` is not this texture, or nothing if it is up to date.
std::optional<std::string> staleness(const fs::path& path, const Texture& texture);

} // namespace rampkit
