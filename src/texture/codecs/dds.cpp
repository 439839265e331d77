// Microsoft's DDS_HEADER, DDS_PIXELFORMAT and DDS_HEADER_DXT10.

#include "texture/codecs/codec.hpp"
#include "texture/codecs/container.hpp"
#include "texture/codecs/gpu_formats.hpp"
#include "texture/codecs/oiio.hpp"
#include "texture/codecs/s3tc.hpp"

#include <fmt/core.h>

#include <bit>

namespace rampkit {
namespace {
namespace dds {

enum Offset : size_t {
    header_size = 4,
    flags = 8,
    height = 12,
    width = 16,
    pitch = 20,
    mip_count = 28,
    pixel_format_size = 76,
    pixel_flags = 80,
    four_cc = 84,
    bit_count = 88,
    masks = 92,
    caps = 108,
    more_caps = 112,
    legacy_end = 128,
    dxgi_format = 128,
    dimension = 132,
    misc_flags = 136,
    array_size = 140,
    alpha_mode = 144,
    dx10_end = 148
};

enum PixelFlag : uint32_t {
    with_alpha = 0x1,
    only_alpha = 0x2,
    has_four_cc = 0x4,
    rgb = 0x40,
    luminance = 0x20000
};

enum AlphaMode : uint32_t { straight = 1, premultiplied = 2, opaque = 3 };

constexpr uint32_t dx10 = 0x30315844; // "DX10"
constexpr uint32_t texture_2d = 3;

constexpr auto dxgi_formats = std::to_array<FormatCode>({
    {2, "r32g32b32a32f"},
    {6, "r32g32b32f"},
    {10, "r16g16b16a16f"},
    {11, "r16g16b16a16"},
    {16, "r32g32f"},
    {24, "r10g10b10a2"},
    {28, "r8g8b8a8", Encoding::linear},
    {29, "r8g8b8a8", Encoding::srgb},
    {34, "r16g16f"},
    {35, "r16g16"},
    {41, "l32f"},
    {49, "r8g8"},
    {54, "l16f"},
    {56, "l16"},
    {61, "l8"},
    {65, "a8"},
    {85, "b5g6r5"},
    {86, "b5g5r5a1"},
    {87, "b8g8r8a8", Encoding::linear},
    {88, "b8g8r8x8", Encoding::linear},
    {91, "b8g8r8a8", Encoding::srgb},
    {93, "b8g8r8x8", Encoding::srgb},
    {115, "b4g4r4a4"},
});

/// Direct3D 9's numbers, which stand in place of four letters.
constexpr auto d3d_formats = std::to_array<FormatCode>({
    {36, "r16g16b16a16"},
    {111, "l16f"},
    {112, "r16g16f"},
    {113, "r16g16b16a16f"},
    {114, "l32f"},
    {115, "r32g32f"},
    {116, "r32g32b32a32f"},
});

TexelFormat masked_format(const ContainerReader& file) {
    const uint32_t kind = file.at(pixel_flags);
    const uint32_t bits = file.at(bit_count);
    if ((kind & (rgb | luminance | only_alpha)) == 0)
        file.unsupported("palette, YUV or bump texels");
    if (bits == 0 || bits > 32 || bits % 8 != 0)
        file.damaged(fmt::format("a texel cannot have {} bits", bits));
    TexelFormat format{.bytes = bits / 8};
    for (size_t channel = 0; channel < ((kind & (with_alpha | only_alpha)) != 0 ? 4 : 3);
         ++channel) {
        const bool is_grey = (kind & luminance) != 0 && channel < 3;
        const uint32_t mask = file.at(masks + 4 * (is_grey ? 0 : channel));
        if (32 - static_cast<uint32_t>(std::countl_zero(mask)) > bits)
            file.damaged("a channel's mask lies outside the texel");
        if (mask != 0)
            format.fields[channel] = {static_cast<size_t>(std::countr_zero(mask)),
                                      static_cast<size_t>(std::popcount(mask))};
    }
    return format;
}

/// BC1 to BC7, in any of their variants.
bool is_block_compressed(uint32_t dxgi) {
    return (dxgi >= 70 && dxgi <= 84) || (dxgi >= 94 && dxgi <= 99);
}

/// BC1, BC2, BC3 and BC7 each come as a pair of numbers: plain, then sRGB.
std::optional<Encoding> compressed_encoding(uint32_t dxgi) {
    for (const uint32_t plain : {71U, 74U, 77U, 98U})
        if (dxgi == plain || dxgi == plain + 1)
            return dxgi == plain ? Encoding::linear : Encoding::srgb;
    return std::nullopt;
}

/// OpenImageIO would take the memory first, and can fill missing blocks with black.
Picture decode_blocks(const ContainerReader& file, const fs::path& path, Size size) {
    const bool is_dx10 = file.at(four_cc) == dx10;
    const uint32_t dxgi = is_dx10 ? file.at(dxgi_format) : 0;
    const std::string_view letters = file.slice(four_cc, 4);
    const bool small_blocks = (dxgi >= 70 && dxgi <= 72) || (dxgi >= 79 && dxgi <= 81) ||
                              letters == "DXT1" || letters == "ATI1" || letters.starts_with("BC4");
    // Every later kind of block is as long as one of these two.
    std::ignore = file.slice(is_dx10 ? dx10_end : legacy_end,
                             compressed_bytes(small_blocks ? S3tc::dxt1 : S3tc::dxt5, size));
    Picture picture = decode_with_oiio(path);
    picture.declared_encoding = compressed_encoding(dxgi);
    return picture;
}

} // namespace dds
} // namespace

Picture decode_dds(std::string_view bytes, const fs::path& path) {
    constexpr uint32_t cube_or_volume_caps = 0x200200;
    constexpr uint32_t cube_flag = 0x4;
    const ContainerReader file(bytes, "DDS", path);
    const Size size = file.size(file.at(dds::width), file.at(dds::height));
    const bool has_four_cc = (file.at(dds::pixel_flags) & dds::has_four_cc) != 0;
    const bool is_dx10 = has_four_cc && file.at(dds::four_cc) == dds::dx10;
    if ((file.at(dds::more_caps) & cube_or_volume_caps) != 0 ||
        (is_dx10 && (file.at(dds::array_size) > 1 || file.at(dds::dimension) > dds::texture_2d ||
                     (file.at(dds::misc_flags) & cube_flag) != 0)))
        file.unsupported("a cube map, an array or a volume");
    if (!has_four_cc)
        return {unpack_texels(file, {dds::legacy_end, size, dds::masked_format(file)}),
                find_mark_trailer(bytes)};

    const uint32_t code = file.at(is_dx10 ? dds::dxgi_format : dds::four_cc);
    if (is_dx10 ? dds::is_block_compressed(code) : code > 0xFF)
        return dds::decode_blocks(file, path, size);
    const FormatCode* format =
        is_dx10 ? find_format(dds::dxgi_formats, code) : find_format(dds::d3d_formats, code);
    if (format == nullptr)
        file.unsupported(fmt::format("unusual texels (format {})", code));
    Picture picture{.texture = unpack_texels(file, {is_dx10 ? dds::dx10_end : dds::legacy_end, size,
                                                    texel_format(format->spelling)}),
                    .mark = find_mark_trailer(bytes),
                    .declared_encoding = format->encoding};
    if (is_dx10 && (file.at(dds::alpha_mode) & 7U) == dds::premultiplied)
        divide_by_alpha(picture);
    return picture;
}

// NOLINTNEXTLINE(performance-unnecessary-value-param): the signature of every encoder
Buffer encode_dds(Texture texture, const Mark& mark, const fs::path& /*path*/) {
    const FormatCode& code =
        format_for(dds::dxgi_formats, rgba_spelling(texture.depth()), mark.encoding);
    const TexelFormat format = texel_format(code.spelling);
    const auto width = static_cast<uint32_t>(texture.width());
    std::string header(dds_signature);
    put_field(header, dds::header_size, dds::legacy_end - dds::header_size);
    put_field(header, dds::flags, 0x100F); // caps, height, width, pitch and pixel format are set
    put_field(header, dds::height, static_cast<uint32_t>(texture.height()));
    put_field(header, dds::width, width);
    put_field(header, dds::pitch, width * static_cast<uint32_t>(format.bytes));
    put_field(header, dds::mip_count, 1);
    put_field(header, dds::pixel_format_size, dds::caps - dds::pixel_format_size);
    put_field(header, dds::pixel_flags, dds::has_four_cc);
    put_field(header, dds::four_cc, dds::dx10);
    put_field(header, dds::caps, 0x1000); // a texture
    put_field(header, dds::dxgi_format, code.code);
    put_field(header, dds::dimension, dds::texture_2d);
    put_field(header, dds::array_size, 1);
    put_field(header, dds::alpha_mode, texture.has_alpha() ? dds::straight : dds::opaque);
    return pack_container(header, texture, format, mark_trailer(mark));
}

} // namespace rampkit
