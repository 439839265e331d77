#include "texture/codecs/s3tc.hpp"

#include "base/parallel.hpp"

#include <cstring>

namespace rampkit {
namespace {

/// Entry 0 is `first`, entry 1 is `second`, and the others lie evenly between them.
uint8_t palette_entry(int first, int second, int entry, int steps) {
    const int weight = entry == 0 ? 0 : entry == 1 ? steps : entry - 1;
    return static_cast<uint8_t>((first * (steps - weight) + second * weight + steps / 2) / steps);
}

std::array<int, 3> expanded_color(int packed) {
    const int red = packed >> 11;
    const int green = packed >> 5 & 63;
    const int blue = packed & 31;
    return {red << 3 | red >> 2, green << 2 | green >> 4, blue << 3 | blue >> 2};
}

BlockTexels decode_block_colors(S3tc format, const uint8_t* block) {
    const int first = value_at<uint16_t>(block);
    const int second = value_at<uint16_t>(block + 2);
    const int steps = first <= second && block_bytes(format) == 8 ? 2 : 3;
    std::array<std::array<uint8_t, 4>, 4> palette{};
    palette[3][3] = format == S3tc::dxt1_with_alpha ? 0 : 255; // black, if there are three colours
    for (int entry = 0; entry <= steps; ++entry) {
        const auto channel = [&](size_t i) {
            return palette_entry(expanded_color(first)[i], expanded_color(second)[i], entry, steps);
        };
        palette.at(static_cast<size_t>(entry)) = {channel(0), channel(1), channel(2), 255};
    }
    const auto indices = value_at<uint32_t>(block + 4);
    BlockTexels texels;
    for (size_t i = 0; i < texels.size(); ++i)
        texels[i] = palette[indices >> (2 * i) & 3];
    return texels;
}

uint8_t block_alpha(S3tc format, const uint8_t* block, size_t texel) {
    const auto bits = value_at<uint64_t>(block);
    if (format == S3tc::dxt3)
        return static_cast<uint8_t>((bits >> (4 * texel) & 15) * 17);
    const auto entry = static_cast<int>(bits >> (16 + 3 * texel) & 7);
    if (block[0] > block[1])
        return palette_entry(block[0], block[1], entry, 7);
    return entry == 6 ? 0 : entry == 7 ? 255 : palette_entry(block[0], block[1], entry, 5);
}

} // namespace

BlockTexels decode_s3tc_block(S3tc format, const uint8_t* block) {
    const size_t alpha_bytes = block_bytes(format) - 8;
    BlockTexels texels = decode_block_colors(format, block + alpha_bytes);
    for (size_t i = 0; i < texels.size() && alpha_bytes > 0; ++i)
        texels[i][3] = block_alpha(format, block, i);
    return texels;
}

Texture decode_s3tc(S3tc format, std::string_view blocks, Size size) {
    Texture texture(size, Depth::u8, true);
    parallel_rows((size.height + 3) / 4, 4 * size.width, [&](int first, int end) {
        const uint8_t* block = reinterpret_cast<const uint8_t*>(blocks.data()) +
                               compressed_bytes(format, {size.width, 4 * first});
        for (int top = 4 * first; top < 4 * end; top += 4)
            for (int left = 0; left < size.width; left += 4, block += block_bytes(format)) {
                const BlockTexels texels = decode_s3tc_block(format, block);
                const auto bytes = 4 * static_cast<size_t>(std::min(4, size.width - left));
                for (int y = 0; y < std::min(4, size.height - top); ++y)
                    std::memcpy(texture.row(top + y) + ptrdiff_t{4} * left,
                                texels.data() + ptrdiff_t{4} * y, bytes);
            }
    });
    return texture;
}

} // namespace rampkit
