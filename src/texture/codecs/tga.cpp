// Truevision TGA 2.0. Many old ramps are TGAs, and loading OpenImageIO for one would take a hundred
// times as long as the work on it.

#include "texture/codecs/tga.hpp"

#include "texture/codecs/codec.hpp"
#include "texture/codecs/container.hpp"

#include <fmt/core.h>

namespace rampkit {
namespace {
namespace tga {

enum Offset : size_t {
    id_length = 0,
    has_palette = 1,
    image_type = 2,
    first_entry = 3,
    entry_count = 5,
    entry_bits = 7,
    width = 12,
    height = 14,
    pixel_bits = 16,
    descriptor = 17,
    header_end = 18
};

enum Type : uint8_t { indexed = 1, true_color = 2, grey = 3, run_length_flag = 8 };
enum Descriptor : uint8_t { right_to_left = 0x10, top_down = 0x20 };

/// No extension area, no developer directory, and the signature.
constexpr std::string_view footer{"\0\0\0\0\0\0\0\0TRUEVISION-XFILE.\0", 26};

/// Writers fill in the descriptor's count of alpha bits at will, so the depth alone decides.
std::string_view spelling_for(int bits, bool is_grey) {
    if (is_grey)
        return bits == 8 ? "l8" : bits == 16 ? "l8a8" : "";
    if (bits == 15 || bits == 16)
        return "b5g5r5x1";
    return bits == 24 ? "b8g8r8" : bits == 32 ? "b8g8r8a8" : "";
}

size_t whole_bytes(const ContainerReader& file, Offset bits) {
    return (size_t{file.at<uint8_t>(bits)} + 7) / 8;
}

Buffer expand_runs(const ContainerReader& file, uint64_t offset, size_t pixels,
                   size_t pixel_bytes) {
    constexpr size_t longest_run = 128;
    // A file too short for its size is refused before the memory is taken.
    std::ignore = file.slice(offset, pixels / longest_run * (1 + pixel_bytes));
    Buffer expanded(pixels * pixel_bytes);
    for (uint8_t* out = expanded.data(); pixels > 0;) {
        const size_t packet = file.at<uint8_t>(offset++);
        const size_t count = std::min(packet % longest_run + 1, pixels);
        const size_t repeats = packet >= longest_run ? count : 1;
        const std::string_view stored = file.slice(offset, count / repeats * pixel_bytes);
        for (size_t i = 0; i < repeats; ++i)
            out = std::ranges::copy(stored, out).out;
        offset += stored.size();
        pixels -= count;
    }
    return expanded;
}

Buffer look_up(const ContainerReader& file, std::string_view indices, std::string_view palette) {
    const size_t index_bytes = whole_bytes(file, pixel_bits);
    const size_t entry_bytes = whole_bytes(file, entry_bits);
    const size_t first = file.at<uint16_t>(first_entry);
    Buffer colors(indices.size() / index_bytes * entry_bytes);
    for (uint8_t* out = colors.data(); !indices.empty(); indices.remove_prefix(index_bytes)) {
        size_t index = 0;
        std::memcpy(&index, indices.data(), index_bytes);
        if (index < first || index - first >= palette.size() / entry_bytes)
            file.damaged(fmt::format("its palette has no colour {}", index));
        out =
            std::ranges::copy(palette.substr((index - first) * entry_bytes, entry_bytes), out).out;
    }
    return colors;
}

} // namespace tga
} // namespace

bool is_tga(std::string_view bytes) {
    if (bytes.size() < tga::header_end)
        return false;
    const auto field = [&](tga::Offset offset) { return static_cast<uint8_t>(bytes[offset]); };
    const int type = field(tga::image_type) & ~tga::run_length_flag;
    const int bits = field(tga::pixel_bits);
    if (type == tga::indexed)
        return field(tga::has_palette) == 1 && (bits == 8 || bits == 16) &&
               !tga::spelling_for(field(tga::entry_bits), false).empty();
    return (type == tga::true_color || type == tga::grey) && field(tga::has_palette) <= 1 &&
           !tga::spelling_for(bits, type == tga::grey).empty();
}

Picture decode_tga(std::string_view bytes, const fs::path& path) {
    const ContainerReader file(bytes, "TGA", path);
    const Size size = file.size(file.at<uint16_t>(tga::width), file.at<uint16_t>(tga::height));
    if (!is_tga(bytes))
        file.damaged("its header names no kind of picture");
    const auto field = [&](tga::Offset offset) { return file.at<uint8_t>(offset); };
    const int type = field(tga::image_type) & ~tga::run_length_flag;

    const uint64_t palette_offset = tga::header_end + field(tga::id_length);
    const std::string_view palette = file.slice(
        palette_offset, tga::whole_bytes(file, tga::entry_bits) *
                            file.at<uint16_t>(tga::entry_count) * field(tga::has_palette));
    const uint64_t offset = palette_offset + palette.size();
    const size_t pixel_bytes = tga::whole_bytes(file, tga::pixel_bits);
    Buffer expanded;
    if (type != field(tga::image_type))
        expanded = tga::expand_runs(file, offset, size.texels(), pixel_bytes);
    const auto pixels = [&] {
        return expanded.size() > 0 ? expanded.view()
                                   : file.slice(offset, size.texels() * pixel_bytes);
    };
    if (type == tga::indexed)
        expanded = tga::look_up(file, pixels(), palette);

    const int bits = field(type == tga::indexed ? tga::entry_bits : tga::pixel_bits);
    return {unpack_texels({pixels(), "TGA", path},
                          {.size = size,
                           .format = texel_format(tga::spelling_for(bits, type == tga::grey)),
                           .right_to_left = (field(tga::descriptor) & tga::right_to_left) != 0,
                           .bottom_up = (field(tga::descriptor) & tga::top_down) == 0}),
            find_mark_trailer(bytes)};
}

// NOLINTNEXTLINE(performance-unnecessary-value-param): the signature of every encoder
Buffer encode_tga(Texture texture, const Mark& mark, const fs::path& /*path*/) {
    const uint8_t alpha_bits = texture.has_alpha() ? 8 : 0;
    const uint8_t bits = 24 + alpha_bits;
    std::string header;
    put_field<uint8_t>(header, tga::image_type, tga::true_color);
    put_field<uint16_t>(header, tga::width, static_cast<uint16_t>(texture.width()));
    put_field<uint16_t>(header, tga::height, static_cast<uint16_t>(texture.height()));
    put_field<uint8_t>(header, tga::pixel_bits, bits);
    put_field<uint8_t>(header, tga::descriptor, alpha_bits | tga::top_down);
    // The text fields are too short for a mark, but any bytes may stand before the footer.
    return pack_container(header, texture, texel_format(tga::spelling_for(bits, false)),
                          mark_trailer(mark).append(tga::footer));
}

} // namespace rampkit
