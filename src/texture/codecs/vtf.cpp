// The Valve Texture Format, versions 7.0 to 7.5: vtf.h and imageformat.h in the Source SDK.

#include "texture/codecs/codec.hpp"
#include "texture/codecs/container.hpp"
#include "texture/codecs/gpu_formats.hpp"
#include "texture/codecs/s3tc.hpp"
#include "texture/codecs/vtf_header.hpp"

#include <fmt/core.h>

#include <bit>
#include <functional>

namespace rampkit {
namespace vtf {
namespace {

constexpr uint32_t no_format = 0xFFFFFFFF;

constexpr auto formats = std::to_array<FormatCode>({
    {0, "r8g8b8a8"},      {1, "a8b8g8r8"},  {2, "r8g8b8"},      {3, "b8g8r8"},
    {4, "r5g6b5"},        {5, "l8"},        {6, "l8a8"},        {8, "a8"},
    {11, "a8r8g8b8"},     {12, "b8g8r8a8"}, {16, "b8g8r8x8"},   {17, "b5g6r5"},
    {18, "b5g5r5x1"},     {19, "b4g4r4a4"}, {21, "b5g5r5a1"},   {24, "r16g16b16a16f"},
    {25, "r16g16b16a16"}, {27, "l32f"},     {28, "r32g32b32f"}, {29, "r32g32b32a32f"},
});

std::optional<S3tc> compression_of(uint32_t format) {
    switch (format) {
    case 13: return S3tc::dxt1;
    case 14: return S3tc::dxt3;
    case 15: return S3tc::dxt5;
    case 20: return S3tc::dxt1_with_alpha;
    default: return std::nullopt;
    }
}

/// Since 7.3 a list of resources says where. Before, the texels follow a DXT1 thumbnail.
uint64_t smallest_level_offset(const ContainerReader& file) {
    constexpr uint32_t image_tag = 0x30;
    if (file.at(minor_version) < 3) {
        const Size thumbnail{file.at<uint8_t>(thumbnail_width), file.at<uint8_t>(thumbnail_height)};
        const bool has_thumbnail = file.at(thumbnail_format) != no_format;
        return file.at(header_size) + (has_thumbnail ? compressed_bytes(S3tc::dxt1, thumbnail) : 0);
    }
    for (uint64_t i = 0; i < file.at(resource_count); ++i)
        if (file.at(header_end + 8 * i) == image_tag)
            return file.at(header_end + 8 * i + 4);
    file.damaged("it lists no image");
}

/// Levels run from the smallest to the largest, each with all its frames.
uint64_t largest_level_offset(const ContainerReader& file, Size size,
                              const std::function<size_t(Size)>& bytes_for) {
    uint64_t bytes = 0;
    for (int level = 1; level < file.at<uint8_t>(mip_count); ++level) {
        size = {std::max(size.width / 2, 1), std::max(size.height / 2, 1)};
        bytes += bytes_for(size);
    }
    return smallest_level_offset(file) + bytes * std::max<uint64_t>(file.at<uint16_t>(frames), 1);
}

Texture read_largest_level(const ContainerReader& file) {
    const Size size = file.size(file.at<uint16_t>(width), file.at<uint16_t>(height));
    if (const std::optional<S3tc> compression = compression_of(file.at(image_format))) {
        const auto bytes_for = std::bind_front(compressed_bytes, *compression);
        return decode_s3tc(*compression,
                           file.slice(largest_level_offset(file, size, bytes_for), bytes_for(size)),
                           size);
    }
    const FormatCode* code = find_format(formats, file.at(image_format));
    if (code == nullptr)
        file.unsupported(fmt::format("unusual texels (format {})", file.at(image_format)));
    const TexelFormat format = texel_format(code->spelling);
    const auto bytes_for = [&](Size level) { return level.texels() * format.bytes; };
    return unpack_texels(file, {largest_level_offset(file, size, bytes_for), size, format});
}

} // namespace
} // namespace vtf

Picture decode_vtf(std::string_view bytes, const fs::path& path) {
    const ContainerReader file(bytes, "VTF", path);
    const uint32_t minor = file.at(vtf::minor_version);
    if (file.at(vtf::major_version) != 7 || minor > 5)
        file.unsupported(fmt::format("version {}.{}", file.at(vtf::major_version), minor));
    const uint32_t flags = file.at(vtf::flags);
    if ((flags & vtf::cube_map) != 0 || (minor >= 2 && file.at<uint16_t>(vtf::depth) > 1))
        file.unsupported("a cube map or a volume");
    Picture picture{vtf::read_largest_level(file), find_mark_trailer(bytes)};
    // Without the flag, each shader decides.
    if ((flags & vtf::srgb) != 0)
        picture.declared_encoding = Encoding::srgb;
    return picture;
}

// NOLINTNEXTLINE(performance-unnecessary-value-param): the signature of every encoder
Buffer encode_vtf(Texture texture, const Mark& mark, const fs::path& path) {
    const auto width = static_cast<uint16_t>(texture.width());
    const auto height = static_cast<uint16_t>(texture.height());
    if (!std::has_single_bit(width) || !std::has_single_bit(height))
        throw Error(
            place_of(path),
            fmt::format("a VTF's sides are powers of two, and this is {}x{}", width, height),
            fmt::format("use a size such as {}x{}", std::bit_ceil(width), std::bit_ceil(height)));
    const std::string_view spelling = texture.depth() != Depth::u8 ? rgba_spelling(texture.depth())
                                      : texture.has_alpha()        ? "b8g8r8a8"
                                                                   : "b8g8r8";
    std::string header(vtf_signature);
    header.resize(vtf::header_end);
    put_field(header, vtf::major_version, 7);
    put_field(header, vtf::minor_version, 2);
    put_field(header, vtf::header_size, vtf::header_end);
    put_field<uint16_t>(header, vtf::width, width);
    put_field<uint16_t>(header, vtf::height, height);
    put_field(header, vtf::flags,
              vtf::clamp_s | vtf::clamp_t | vtf::no_mip | vtf::no_lod |
                  (texture.has_alpha() ? uint32_t{vtf::eight_bit_alpha} : 0) |
                  (mark.encoding == Encoding::srgb ? uint32_t{vtf::srgb} : 0));
    put_field<uint16_t>(header, vtf::frames, 1);
    put_field<float>(header, vtf::bump_scale, 1);
    put_field(header, vtf::image_format, format_for(vtf::formats, spelling, mark.encoding).code);
    put_field<uint8_t>(header, vtf::mip_count, 1);
    put_field(header, vtf::thumbnail_format, vtf::no_format);
    put_field<uint16_t>(header, vtf::depth, 1);
    return pack_container(header, texture, texel_format(spelling), mark_trailer(mark));
}

} // namespace rampkit
