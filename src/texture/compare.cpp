#include "texture/compare.hpp"

#include "base/hash.hpp"
#include "base/parallel.hpp"

#include <fmt/core.h>

#include <mutex>

namespace rampkit {
namespace {

TexelDifference difference_in_rows(const Texture& a, const Texture& b, int top, int end) {
    TexelDifference difference;
    ColorBlock first;
    ColorBlock second;
    for (int y = top; y < end; ++y)
        for (size_t block = 0; block < blocks_for(a.width()); ++block) {
            a.load(block, y, first);
            b.load(block, y, second);
            Lanes apart(0);
            for (size_t i = 0; i < 4; ++i)
                apart = max(abs(first.channel(i) - second.channel(i)), apart);
            for (size_t lane = 0; lane < a.lanes_in(block); ++lane)
                difference.texels += apart[lane] == 0 ? 0U : 1U;
            difference.most_codes = max(difference.most_codes, range_of(apart).highest * 255.0);
        }
    return difference;
}

} // namespace

std::string pixel_hash(const Texture& texture) {
    const uint64_t shape = static_cast<uint64_t>(texture.width()) << 32U |
                           static_cast<uint64_t>(texture.height()) << 8U |
                           static_cast<uint64_t>(texture.depth());
    return hash_text(texture.bytes(), shape);
}

TexelDifference texel_difference(const Texture& a, const Texture& b) {
    TexelDifference whole;
    std::mutex whole_mutex;
    parallel_rows(a.height(), a.width(), [&](int top, int end) {
        const TexelDifference part = difference_in_rows(a, b, top, end);
        const std::scoped_lock lock(whole_mutex);
        whole.texels += part.texels;
        whole.most_codes = max(whole.most_codes, part.most_codes);
    });
    return whole;
}

bool same_pixels(const Texture& a, const Texture& b) {
    if (a.size() != b.size())
        return false;
    if (a.depth() == b.depth() && a.channels() == b.channels())
        return a.bytes() == b.bytes();
    return texel_difference(a, b).texels == 0;
}

std::string describe_change(const Texture& before, const Texture& after) {
    if (before.size() != after.size())
        return fmt::format("all of it would change, from {}x{} to {}x{} texels", before.width(),
                           before.height(), after.width(), after.height());
    const TexelDifference difference = texel_difference(before, after);
    return fmt::format("{} of its {} would change, by up to {:.3g} of 255 codes", difference.texels,
                       counted(before.size().texels(), "texel"), difference.most_codes);
}

void require_finite(const Texture& texture, const Place& place) {
    if (!is_float(texture.depth()))
        return;
    parallel_rows(texture.height(), texture.width(), [&](int top, int end) {
        ColorBlock colors;
        for (int y = top; y < end; ++y)
            for (size_t block = 0; block < blocks_for(texture.width()); ++block) {
                texture.load(block, y, colors);
                for (size_t i = 0; i < texture.channels(); ++i)
                    if (const auto lane = first_non_finite(colors.channel(i)))
                        throw Error(place,
                                    fmt::format("the texel at column {}, row {} from the top is {}",
                                                block * lane_count + *lane, y,
                                                non_finite_name(colors.channel(i)[*lane])),
                                    "repair it in the program that made the file");
            }
    });
}

} // namespace rampkit
