#include "sampler/compress.hpp"

#include "base/parallel.hpp"
#include "sampler/recolor.hpp"
#include "texture/codecs/s3tc.hpp"

#include <stb_dxt.h>

#include <cstring>

namespace rampkit {
namespace {

BlockTexels through_encoder(BlockTexels texels, bool alpha) {
    std::array<uint8_t, 16> block{};
    stb_compress_dxt_block(block.data(), texels[0].data(), alpha ? 1 : 0, STB_DXT_HIGHQUAL);
    return decode_s3tc_block(alpha ? S3tc::dxt5 : S3tc::dxt1, block.data());
}

/// A block that hangs over the edge repeats the last texels.
void compress_block_row(const Texture& source, int top, Texture& result) {
    const size_t channels = source.channels();
    BlockTexels earlier{};
    BlockTexels decoded{};
    for (int left = 0; left < source.width(); left += 4) {
        const auto texel_in = [&](auto& texture, size_t i) {
            const int x = std::min(left + static_cast<int>(i % 4), source.width() - 1);
            const int y = std::min(top + static_cast<int>(i / 4), source.height() - 1);
            return texture.row(y) + static_cast<size_t>(x) * channels;
        };
        BlockTexels texels;
        for (size_t i = 0; i < texels.size(); ++i) {
            const uint8_t* texel = texel_in(source, i);
            texels[i] = {texel[0], texel[1], texel[2], channels == 4 ? texel[3] : uint8_t{255}};
        }
        if (left == 0 || texels != earlier)
            decoded = through_encoder(texels, source.has_alpha());
        earlier = texels;
        for (size_t i = 0; i < texels.size(); ++i)
            std::copy_n(decoded[i].begin(), channels, texel_in(result, i));
    }
}

Texture block_compressed(const Texture& texture) {
    if (texture.depth() != Depth::u8)
        return block_compressed(texture.converted(Depth::u8, texture.has_alpha()));
    Texture result(texture.size(), Depth::u8, texture.has_alpha());
    const int block_rows = texture.has_equal_rows() ? 1 : (texture.height() + 3) / 4;
    parallel_rows(block_rows, 16 * texture.width(), [&](int first, int end) {
        for (int row = first; row < end; ++row)
            compress_block_row(texture, 4 * row, result);
    });
    for (int y = 4 * block_rows; y < texture.height(); ++y)
        std::memcpy(result.row(y), result.row(0), result.row_bytes());
    return result;
}

/// The texture with a quarter of BC1's error. Floats are first folded into 0..1 by
/// sqrt(x / (1 + x)), since their codecs keep relative precision.
Texture finely_compressed(const Texture& texture) {
    const bool folds = is_float(texture.depth());
    const auto fold = [folds](ColorBlock& colors) {
        if (folds)
            colors.rgb =
                each(colors.rgb, [](const Lanes& x) { return sqrt(abs(x) / (1 + abs(x))); });
    };
    const Texture coarse = block_compressed(
        recolored(texture, [&](ColorBlock& colors, size_t, int) { fold(colors); }));
    return recolored(texture, [&](ColorBlock& colors, size_t block, int y) {
        ColorBlock exact = colors;
        ColorBlock rough;
        fold(exact);
        coarse.load(block, y, rough);
        for (size_t i = 0; i < 4; ++i) {
            const Lanes error = (rough.channel(i) - exact.channel(i)) * 0.25;
            colors.channel(i) +=
                folds && i < 3 ? error * 2 * exact.rgb[i] * (1 + abs(colors.rgb[i])) : error;
        }
    });
}

void quantise_to_sixteen_bits(ColorBlock& colors, bool alpha) {
    for (size_t i = 0; i < 4; ++i) {
        const int steps = alpha ? 15 : i == 1 ? 63 : 31;
        colors.channel(i) = floor(multiply_add(saturate(colors.channel(i)), steps, 0.5)) / steps;
    }
}

} // namespace

Texture compressed(const Texture& texture, Compression compression) {
    if (compression == Compression::bc || compression == Compression::coarse)
        return is_float(texture.depth()) ? finely_compressed(texture) : block_compressed(texture);
    if (compression == Compression::eight_bit)
        return texture.converted(Depth::u8, texture.has_alpha());
    if (compression == Compression::fine)
        return finely_compressed(texture);
    return recolored(texture, [&](ColorBlock& colors, size_t, int) {
        if (compression == Compression::sixteen_bit)
            quantise_to_sixteen_bits(colors, texture.has_alpha());
        else if (compression == Compression::red_only)
            colors = {{colors.rgb[0], Lanes(0), Lanes(0)}, Lanes(1), Encoding::data};
    });
}

} // namespace rampkit
