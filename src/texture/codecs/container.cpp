#include "texture/codecs/container.hpp"

#include "base/parallel.hpp"

#include <fmt/core.h>

namespace rampkit {
namespace {

Depth depth_holding(const TexelFormat& format) {
    const size_t bits = std::ranges::max(format.fields, {}, &TexelFormat::Field::bits).bits;
    if (format.is_float)
        return bits == 16 ? Depth::f16 : Depth::f32;
    return bits <= 8 ? Depth::u8 : Depth::u16;
}

/// One channel of a row.
template <class Byte>
struct Strided {
    Byte* first;
    ptrdiff_t step;

    [[nodiscard]] Byte* operator[](int index) const { return first + index * step; }
};

template <size_t Bytes>
void copy_sized(Strided<const uint8_t> from, Strided<uint8_t> to, int count) {
    for (int x = 0; x < count; ++x)
        std::memcpy(to[x], from[x], Bytes);
}

void copy_values(Strided<const uint8_t> from, Strided<uint8_t> to, int count, size_t bytes) {
    (bytes == 1 ? copy_sized<1> : bytes == 2 ? copy_sized<2> : copy_sized<4>)(from, to, count);
}

/// For an integer field of any width, which `from` points to the first byte of.
void rescale_values(Strided<const uint8_t> from, const TexelFormat::Field& field,
                    Strided<uint8_t> to, int count, size_t bytes) {
    const size_t shift = field.first_bit % 8;
    const uint64_t largest_stored = (uint64_t{1} << field.bits) - 1;
    const uint64_t largest = (uint64_t{1} << (8 * bytes)) - 1;
    for (int x = 0; x < count; ++x) {
        uint64_t value = 0;
        std::memcpy(&value, from[x], (shift + field.bits + 7) / 8);
        if (field.bits > 0)
            value = (((value >> shift) & largest_stored) * largest + largest_stored / 2) /
                    largest_stored;
        std::memcpy(to[x], &value, bytes);
    }
}

} // namespace

std::string_view ContainerReader::slice(uint64_t offset, uint64_t length) const {
    if (offset > bytes_.size() || length > bytes_.size() - offset)
        damaged(fmt::format("it is cut short after {}", counted(bytes_.size(), "byte")));
    return bytes_.substr(offset, length);
}

void ContainerReader::damaged(std::string_view how) const {
    throw Error(place_, fmt::format("the {} file is damaged: {}", format_, how),
                "restore it, or export it again");
}

void ContainerReader::unsupported(std::string_view what) const {
    throw Error(place_,
                fmt::format("the {} file holds {}, which rampkit does not read", format_, what),
                "export it as one uncompressed 2D picture, or use the picture it was made from");
}

TexelFormat texel_format(std::string_view spelling) {
    TexelFormat format{.is_float = spelling.ends_with('f')};
    size_t used = 0;
    while (spelling.size() > 1) {
        const char letter = spelling.front();
        size_t bits = 0;
        for (spelling.remove_prefix(1); !spelling.empty() && is_digit(spelling.front());
             spelling.remove_prefix(1))
            bits = 10 * bits + static_cast<size_t>(spelling.front() - '0');
        for (size_t channel = 0; channel < 4; ++channel)
            if (letter == "rgba"[channel] || (letter == 'l' && channel < 3))
                format.fields[channel] = {used, bits};
        used += bits;
    }
    format.bytes = used / 8;
    return format;
}

const FormatCode* find_format(std::span<const FormatCode> formats, uint32_t code) {
    const auto found = std::ranges::find(formats, code, &FormatCode::code);
    return found == formats.end() ? nullptr : &*found;
}

std::string_view rgba_spelling(Depth depth) {
    constexpr auto spellings = std::to_array<std::string_view>(
        {"r8g8b8a8", "r16g16b16a16", "r16g16b16a16f", "r32g32b32a32f"});
    return spellings.at(static_cast<size_t>(depth));
}

const FormatCode& format_for(std::span<const FormatCode> formats, std::string_view spelling,
                             Encoding encoding) {
    const Encoding flag = encoding == Encoding::srgb ? Encoding::srgb : Encoding::linear;
    return *std::ranges::find_if(formats, [&](const FormatCode& format) {
        return format.spelling == spelling && format.encoding.value_or(flag) == flag;
    });
}

Texture unpack_texels(const ContainerReader& file, const StoredTexels& stored) {
    const TexelFormat& format = stored.format;
    const int width = stored.size.width;
    const int height = stored.size.height;
    const auto* texels = reinterpret_cast<const uint8_t*>(
        file.slice(stored.offset, stored.size.texels() * format.bytes).data());
    Texture texture(stored.size, depth_holding(format), format.fields[3].bits > 0);
    const size_t bytes = bytes_per_value(texture.depth());
    const auto step = static_cast<ptrdiff_t>(format.bytes);

    parallel_rows(height, width, [&](int first, int end) {
        for (int y = first; y < end; ++y) {
            const ptrdiff_t start = ptrdiff_t{stored.bottom_up ? height - 1 - y : y} * width +
                                    (stored.right_to_left ? width - 1 : 0);
            for (size_t channel = 0; channel < texture.channels(); ++channel) {
                const TexelFormat::Field& field = format.fields[channel];
                const Strided<const uint8_t> from{texels + start * step + field.first_bit / 8,
                                                  stored.right_to_left ? -step : step};
                const Strided<uint8_t> to{texture.row(y) + channel * bytes,
                                          static_cast<ptrdiff_t>(texture.texel_bytes())};
                if (field.bits == 8 * bytes && field.first_bit % 8 == 0)
                    copy_values(from, to, width, bytes);
                else
                    rescale_values(from, field, to, width, bytes);
            }
        }
    });
    return texture;
}

void divide_by_alpha(Picture& picture) {
    Texture& texture = picture.texture;
    parallel_rows(texture.height(), texture.width(), [&](int first, int end) {
        ColorBlock colors;
        for (int y = first; y < end; ++y)
            for (size_t block = 0; block < blocks_for(texture.width()); ++block) {
                texture.load(block, y, colors);
                colors.encoding = picture.encoding();
                colors.convert_to(Encoding::linear);
                for (Lanes& channel : colors.rgb)
                    channel = select(colors.alpha, channel / colors.alpha, channel);
                colors.convert_to(picture.encoding());
                texture.store(block, y, colors);
            }
    });
}

Buffer pack_container(std::string_view header, const Texture& texture, const TexelFormat& format,
                      std::string_view trailer) {
    // One, as each depth's bits.
    constexpr std::array<uint32_t, 4> ones{0xFF, 0xFFFF, 0x3C00, 0x3F800000};
    const Strided<const uint8_t> opaque{
        reinterpret_cast<const uint8_t*>(&ones.at(static_cast<size_t>(texture.depth()))), 0};
    const size_t bytes = bytes_per_value(texture.depth());
    const size_t row_bytes = format.bytes * static_cast<size_t>(texture.width());
    const size_t body = format.bytes * texture.size().texels();

    Buffer file(header.size() + body + trailer.size());
    uint8_t* texels = std::ranges::copy(header, file.data()).out;
    std::ranges::copy(trailer, texels + body);
    parallel_rows(texture.height(), texture.width(), [&](int first, int end) {
        for (int y = first; y < end; ++y)
            for (size_t channel = 0; channel < 4 && format.fields[channel].bits > 0; ++channel) {
                const Strided<const uint8_t> stored{texture.row(y) + channel * bytes,
                                                    static_cast<ptrdiff_t>(texture.texel_bytes())};
                uint8_t* out = texels + static_cast<size_t>(y) * row_bytes;
                copy_values(channel < texture.channels() ? stored : opaque,
                            {out + format.fields[channel].first_bit / 8,
                             static_cast<ptrdiff_t>(format.bytes)},
                            texture.width(), bytes);
            }
    });
    return file;
}

} // namespace rampkit
