// The KTX File Format Specification 2.0, and the Khronos Data Format Specification 1.3.

#include "texture/codecs/container.hpp"
#include "texture/codecs/gpu_formats.hpp"

#include <fmt/core.h>

#include <bit>

namespace rampkit {
namespace {
namespace ktx2 {

enum Offset : size_t {
    vk_format = 12,
    type_size = 16,
    width = 20,
    height = 24,
    depth = 28,
    layers = 32,
    faces = 36,
    levels = 40,
    supercompression = 44,
    descriptor_offset = 48,
    descriptor_length = 52,
    keys_offset = 56,
    keys_length = 60,
    level_offset = 80,
    level_length = 88,
    level_plain_length = 96,
    header_end = 104
};

/// Within the data format descriptor.
enum DescriptorOffset : size_t {
    version = 8,
    block_size = 10,
    color_model = 12,
    primaries = 13,
    transfer = 14,
    alpha_flags = 15,
    plane_bytes = 20,
    samples = 28
};

constexpr uint8_t linear_transfer = 1;
constexpr uint8_t srgb_transfer = 2;
constexpr std::string_view mark_key = "rampkit";

constexpr auto formats = std::to_array<FormatCode>({
    {2, "a4b4g4r4"},
    {4, "b5g6r5"},
    {5, "r5g6b5"},
    {6, "a1b5g5r5"},
    {9, "l8", Encoding::linear},
    {15, "l8", Encoding::srgb},
    {16, "r8g8", Encoding::linear},
    {22, "r8g8", Encoding::srgb},
    {23, "r8g8b8", Encoding::linear},
    {29, "r8g8b8", Encoding::srgb},
    {30, "b8g8r8", Encoding::linear},
    {36, "b8g8r8", Encoding::srgb},
    {37, "r8g8b8a8", Encoding::linear},
    {43, "r8g8b8a8", Encoding::srgb},
    {44, "b8g8r8a8", Encoding::linear},
    {50, "b8g8r8a8", Encoding::srgb},
    {58, "b10g10r10a2"},
    {64, "r10g10b10a2"},
    {70, "l16"},
    {76, "l16f"},
    {77, "r16g16"},
    {83, "r16g16f"},
    {84, "r16g16b16"},
    {90, "r16g16b16f"},
    {91, "r16g16b16a16"},
    {97, "r16g16b16a16f"},
    {100, "l32f"},
    {103, "r32g32f"},
    {106, "r32g32b32f"},
    {109, "r32g32b32a32f"},
});

using Keys = std::map<std::string_view, std::string_view>;

Keys read_keys(const ContainerReader& file) {
    Keys keys;
    const uint64_t end = uint64_t{file.at(keys_offset)} + file.at(keys_length);
    for (uint64_t at = file.at(keys_offset); at + 4 <= end;) {
        const std::string_view entry = file.slice(at + 4, file.at(at));
        const size_t key_end = entry.find('\0');
        if (key_end == std::string_view::npos)
            file.damaged("a key has no end");
        const std::string_view key = entry.substr(0, key_end);
        const std::string_view value = entry.substr(key_end + 1);
        if (key == mark_key || key == "KTXorientation" || key == "KTXswizzle")
            keys[key] = value.substr(0, value.find('\0'));
        at += 4 + (entry.size() + 3) / 4 * 4;
    }
    return keys;
}

void pad(std::string& bytes, size_t multiple) {
    bytes.resize((bytes.size() + multiple - 1) / multiple * multiple);
}

void append_key(std::string& header, std::string_view key, std::string_view value) {
    put_field(header, header.size(), static_cast<uint32_t>(key.size() + value.size() + 2));
    header.append(key).append(1, '\0').append(value).append(1, '\0');
    pad(header, 4);
}

TexelFormat swizzled(const TexelFormat& stored, std::string_view swizzle,
                     const ContainerReader& file) {
    TexelFormat format = stored;
    for (size_t channel = 0; channel < std::min<size_t>(swizzle.size(), 4); ++channel) {
        const size_t source = std::string_view("rgba").find(swizzle[channel]);
        if (source == std::string_view::npos && swizzle[channel] != "0001"[channel])
            file.unsupported("the swizzle " + in_quotes(swizzle));
        format.fields[channel] = source < 4 ? stored.fields[source] : TexelFormat::Field{};
    }
    return format;
}

std::string rgba_descriptor(Depth stored, bool is_srgb) {
    constexpr size_t sample_bytes = 16;
    constexpr uint8_t alpha_channel = 0x0F;
    constexpr uint8_t linear_channel = 0x10;
    constexpr uint8_t signed_float_channel = 0xC0;
    const size_t bits = 8 * bytes_per_value(stored);

    std::string block;
    put_field(block, 0, samples + 4 * sample_bytes);
    put_field<uint16_t>(block, version, 2);
    put_field<uint16_t>(block, block_size, samples + 4 * sample_bytes - 4);
    put_field<uint8_t>(block, color_model, 1); // RGBA
    put_field<uint8_t>(block, primaries, 1);   // BT.709
    put_field<uint8_t>(block, transfer, is_srgb ? srgb_transfer : linear_transfer);
    put_field<uint8_t>(block, plane_bytes, static_cast<uint8_t>(bits / 2));
    for (size_t channel = 0; channel < 4; ++channel) {
        const size_t sample = samples + channel * sample_bytes;
        const size_t id = channel < 3 ? channel : alpha_channel | (is_srgb ? linear_channel : 0);
        put_field<uint16_t>(block, sample, static_cast<uint16_t>(channel * bits));
        put_field<uint8_t>(block, sample + 2, static_cast<uint8_t>(bits - 1));
        put_field<uint8_t>(
            block, sample + 3,
            static_cast<uint8_t>(id | (is_float(stored) ? signed_float_channel : 0)));
        put_field(block, sample + 8, is_float(stored) ? std::bit_cast<uint32_t>(-1.0F) : 0);
        put_field(block, sample + 12,
                  is_float(stored) ? std::bit_cast<uint32_t>(1.0F) : (1U << bits) - 1);
    }
    return block;
}

} // namespace ktx2
} // namespace

Picture decode_ktx2(std::string_view bytes, const fs::path& path) {
    const ContainerReader file(bytes, "KTX2", path);
    if (file.at(ktx2::vk_format) == 0)
        file.unsupported("Basis Universal texels");
    if (file.at(ktx2::supercompression) != 0)
        file.unsupported("supercompressed texels");
    if (file.at(ktx2::depth) > 1 || file.at(ktx2::layers) > 1 || file.at(ktx2::faces) > 1)
        file.unsupported("a cube map, an array or a volume");
    const FormatCode* format = find_format(ktx2::formats, file.at(ktx2::vk_format));
    if (format == nullptr)
        file.unsupported(
            fmt::format("compressed or unusual texels (VkFormat {})", file.at(ktx2::vk_format)));

    ktx2::Keys keys = ktx2::read_keys(file);
    const std::string_view orientation = keys["KTXorientation"];
    const StoredTexels stored{
        .offset = file.at<uint64_t>(ktx2::level_offset),
        .size = file.size(file.at(ktx2::width), std::max(file.at(ktx2::height), 1U)),
        .format = ktx2::swizzled(texel_format(format->spelling), keys["KTXswizzle"], file),
        .right_to_left = orientation.starts_with('l'),
        .bottom_up = orientation.size() > 1 && orientation[1] == 'u'};
    if (file.at<uint64_t>(ktx2::level_length) < stored.size.texels() * stored.format.bytes)
        file.damaged("its first level is too short for its size");

    const uint64_t descriptor = file.at(ktx2::descriptor_offset);
    const bool is_srgb = file.at<uint8_t>(descriptor + ktx2::transfer) == ktx2::srgb_transfer;
    Picture picture{.texture = unpack_texels(file, stored),
                    .mark = parse_mark(keys[ktx2::mark_key]),
                    .declared_encoding =
                        format->encoding.value_or(is_srgb ? Encoding::srgb : Encoding::linear)};
    if ((file.at<uint8_t>(descriptor + ktx2::alpha_flags) & 1U) != 0)
        divide_by_alpha(picture);
    return picture;
}

// NOLINTNEXTLINE(performance-unnecessary-value-param): the signature of every encoder
Buffer encode_ktx2(Texture texture, const Mark& mark, const fs::path& /*path*/) {
    // Always with alpha, since most GPUs sample no three-channel format.
    const FormatCode& code =
        format_for(ktx2::formats, rgba_spelling(texture.depth()), mark.encoding);
    const TexelFormat format = texel_format(code.spelling);
    std::string header(ktx2_signature);
    header.resize(ktx2::header_end);
    const auto put = [&](size_t offset, auto value) {
        put_field(header, offset, static_cast<uint32_t>(value));
    };
    put(ktx2::vk_format, code.code);
    put(ktx2::type_size, bytes_per_value(texture.depth()));
    put(ktx2::width, texture.width());
    put(ktx2::height, texture.height());
    put(ktx2::faces, 1);
    put(ktx2::levels, 1);

    header += ktx2::rgba_descriptor(texture.depth(), mark.encoding == Encoding::srgb);
    const size_t keys_start = header.size();
    put(ktx2::descriptor_offset, ktx2::header_end);
    put(ktx2::descriptor_length, keys_start - ktx2::header_end);

    // Keys must be sorted.
    ktx2::append_key(header, "KTXorientation", "rd");
    ktx2::append_key(header, "KTXwriter", "rampkit");
    ktx2::append_key(header, ktx2::mark_key, mark_text(mark));
    put(ktx2::keys_offset, keys_start);
    put(ktx2::keys_length, header.size() - keys_start);

    ktx2::pad(header, format.bytes);
    put(ktx2::level_offset, header.size());
    put(ktx2::level_length, format.bytes * texture.size().texels());
    put(ktx2::level_plain_length, format.bytes * texture.size().texels());
    return pack_container(header, texture, format, "");
}

} // namespace rampkit
