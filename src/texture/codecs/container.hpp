#pragma once

// What KTX2, DDS, VTF and TGA share: a little-endian header, and raw texels in one of many layouts.

#include "texture/picture.hpp"

#include <cstring>

namespace rampkit {

/// Reads a container's fields, and refuses any that lie past its end.
class ContainerReader {
public:
    ContainerReader(std::string_view bytes, std::string_view format, const fs::path& path)
        : bytes_(bytes), format_(format), place_(place_of(path)) {}

    [[nodiscard]] std::string_view slice(uint64_t offset, uint64_t length) const;

    template <class Value = uint32_t>
    [[nodiscard]] Value at(uint64_t offset) const {
        Value value{};
        std::memcpy(&value, slice(offset, sizeof(Value)).data(), sizeof(Value));
        return value;
    }

    [[nodiscard]] Size size(int64_t width, int64_t height) const {
        return checked_size(width, height, place_);
    }

    [[noreturn]] void damaged(std::string_view how) const;
    /// For a sound file that holds `what`, which is no plain 2D picture.
    [[noreturn]] void unsupported(std::string_view what) const;

private:
    std::string_view bytes_;
    std::string_view format_;
    Place place_;
};

/// Sets a field of a header, which grows with zeros to hold it.
template <class Value = uint32_t>
void put_field(std::string& header, size_t offset, std::type_identity_t<Value> value) {
    header.resize(std::max(header.size(), offset + sizeof(Value)));
    std::memcpy(header.data() + offset, &value, sizeof(Value));
}

/// Where red, green, blue and alpha lie among a stored texel's bits.
struct TexelFormat {
    struct Field {
        size_t first_bit = 0;
        size_t bits = 0; ///< 0 for a missing channel
    };

    std::array<Field, 4> fields;
    size_t bytes = 0;
    bool is_float = false;
};

/// From a spelling such as `b5g6r5` or `r16g16f`, lowest bits first. `l` is grey and `x` is unused.
TexelFormat texel_format(std::string_view spelling);

/// A container's own number for a format.
struct FormatCode {
    uint32_t code;
    std::string_view spelling;
    /// Set where the number tells whether the GPU decodes sRGB.
    std::optional<Encoding> encoding = std::nullopt;
};

const FormatCode* find_format(std::span<const FormatCode> formats, uint32_t code);
/// The spelling of four channels of one depth, in their usual order.
std::string_view rgba_spelling(Depth depth);
/// The entry with this spelling and, if there is a choice, the sRGB flag that suits `encoding`.
const FormatCode& format_for(std::span<const FormatCode> formats, std::string_view spelling,
                             Encoding encoding);

struct StoredTexels {
    uint64_t offset = 0;
    Size size;
    TexelFormat format;
    bool right_to_left = false;
    bool bottom_up = false;
};

Texture unpack_texels(const ContainerReader& file, const StoredTexels& stored);
/// Makes a premultiplied picture's alpha straight.
void divide_by_alpha(Picture& picture);

/// A whole file. `format` must have the texture's depth.
Buffer pack_container(std::string_view header, const Texture& texture, const TexelFormat& format,
                      std::string_view trailer);

} // namespace rampkit
