#include "sampler/recolor.hpp"

#include "base/parallel.hpp"

#include <cstring>
#include <deque>

namespace rampkit {
namespace {

/// Spreads colour outwards from the visible texels, breadth first.
Texture bled(const Texture& texture) {
    Texture result = texture.clone();
    const int width = texture.width();
    const auto count = static_cast<int>(texture.size().texels());
    std::vector<bool> colored(texture.size().texels());
    std::deque<int> front;
    for (int i = 0; i < count; ++i)
        if (texture.texel(i % width, i / width)[3] > 0) {
            colored[static_cast<size_t>(i)] = true;
            front.push_back(i);
        }
    const auto bytes_of = [&](int i) {
        return result.row(0) + static_cast<size_t>(i) * result.texel_bytes();
    };
    for (; !front.empty(); front.pop_front()) {
        const int from = front.front();
        for (const int to : {from % width == 0 ? -1 : from - 1,
                             (from + 1) % width == 0 ? -1 : from + 1, from - width, from + width})
            if (to >= 0 && to < count && !colored[static_cast<size_t>(to)]) {
                std::memcpy(bytes_of(to), bytes_of(from), 3 * bytes_per_value(result.depth()));
                colored[static_cast<size_t>(to)] = true;
                front.push_back(to);
            }
    }
    return result;
}

} // namespace

Texture recolored(const Texture& texture,
                  const std::function<void(ColorBlock&, size_t, int)>& change, bool adds_alpha) {
    Texture result(texture.size(), texture.depth(), texture.has_alpha() || adds_alpha);
    parallel_rows(texture.height(), texture.width(), [&](int first, int end) {
        ColorBlock colors;
        for (int y = first; y < end; ++y)
            for (size_t block = 0; block < blocks_for(texture.width()); ++block) {
                texture.load(block, y, colors);
                change(colors, block, y);
                result.store(block, y, colors);
            }
    });
    return result;
}

Texture gamma_converted(const Texture& texture, double exponent) {
    return recolored(texture, [&](ColorBlock& colors, size_t, int) {
        colors.rgb = each(colors.rgb, [&](const Lanes& x) { return pow(x, 1 / (2.2 * exponent)); });
    });
}

Texture swizzled(const Texture& texture, const Swizzle& swizzle) {
    const auto change = [&](ColorBlock& colors, size_t, int) {
        const ColorBlock stored = colors;
        for (size_t i = 0; i < 4; ++i) {
            const Lanes& source = stored.channel(static_cast<size_t>(swizzle[i] % 4));
            colors.channel(i) = swizzle[i] < 4   ? source
                                : swizzle[i] < 8 ? 1 - source
                                                 : Lanes(swizzle[i] - 8);
        }
    };
    return recolored(texture, change, swizzle[3] != 3);
}

Texture with_alpha_imported(const Texture& texture, AlphaImport alpha) {
    if (alpha == AlphaImport::bled)
        return bled(texture);
    const auto change = [&](ColorBlock& colors, size_t, int) {
        if (alpha == AlphaImport::dropped)
            colors.alpha = Lanes(1);
        else if (alpha == AlphaImport::from_grey)
            colors.alpha = (colors.rgb[0] + colors.rgb[1] + colors.rgb[2]) / 3;
        else if (alpha == AlphaImport::premultiplied)
            colors.rgb = each(colors.rgb, [&](const Lanes& x) { return x * colors.alpha; });
    };
    return recolored(texture, change, alpha == AlphaImport::from_grey);
}

} // namespace rampkit
