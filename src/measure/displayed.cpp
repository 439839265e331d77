#include "measure/displayed.hpp"

#include "base/parallel.hpp"
#include "measure/perceive.hpp"

#include <cstring>

namespace rampkit {
namespace {

bool is_plain(const Texture& picture) {
    return picture.depth() == Depth::u8 && !picture.has_alpha();
}

TexelIndices bordered_indices(const Texture& picture, int left, int y) {
    const int start = std::clamp(y, 0, picture.height() - 1) * picture.width();
    const int last = picture.width() - 1;
    TexelIndices indices;
    for (int lane = 0; lane < static_cast<int>(lane_count); ++lane)
        indices[static_cast<size_t>(lane)] = start + std::min(std::max(left + lane, 0), last);
    return indices;
}

int largest_byte_difference(const uint8_t* a, const uint8_t* b, size_t count) {
    uint8_t largest = 0;
    for (size_t i = 0; i < count; ++i)
        largest =
            std::max(largest, static_cast<uint8_t>(std::max(a[i], b[i]) - std::min(a[i], b[i])));
    return largest;
}

void compare_row(const Texture& a, const Texture& b, int y, PixelDifference& difference) {
    if (a.depth() == b.depth() && a.channels() == b.channels() &&
        std::memcmp(a.row(y), b.row(y), a.row_bytes()) == 0)
        return;
    const bool plain = is_plain(a) && is_plain(b);
    if (plain)
        difference.most_codes = largest_byte_difference(a.row(y), b.row(y), a.row_bytes());
    for (int left = 0; left < a.width(); left += static_cast<int>(lane_count)) {
        const Vec3<Lanes> first = displayed(a, left, y);
        const Vec3<Lanes> second = displayed(b, left, y);
        const Lanes distance = distance_between(perceived(first), perceived(second));
        if (const float largest = range_of(distance).highest; largest > difference.harm) {
            difference.harm = largest;
            difference.x = left + static_cast<int>(std::ranges::find(distance.values, largest) -
                                                   distance.values.begin());
            difference.y = y;
        }
        for (size_t channel = 0; channel < 3 && !plain; ++channel) {
            const Lanes apart =
                abs(linear_to_srgb(first[channel]) - linear_to_srgb(second[channel]));
            difference.most_codes = max(difference.most_codes, range_of(apart).highest * 255.0);
        }
    }
}

} // namespace

Vec3<Lanes> displayed(const Texture& picture, int left, int y) {
    const TexelIndices indices = bordered_indices(picture, left, y);
    const bool is_light = is_float(picture.depth());
    ColorBlock colors;
    picture.gather(indices, !is_light, colors);
    if (is_light)
        colors.rgb = each(colors.rgb, [](const Lanes& channel) { return saturate(channel); });
    if (!picture.has_alpha() || range_of(colors.alpha).lowest >= 1)
        return colors.rgb;

    // Blended as a browser or a viewer does it, on the encoded values.
    if (is_light)
        colors.rgb = each(colors.rgb, linear_to_srgb<Lanes>);
    else
        picture.gather(indices, false, colors);
    const Lanes alpha = saturate(colors.alpha);
    return each(colors.rgb, [&](const Lanes& channel) {
        return srgb_to_linear(mix(128.0 / 255, channel, alpha));
    });
}

PixelDifference displayed_difference(const Texture& a, const Texture& b) {
    std::vector<PixelDifference> rows(static_cast<size_t>(a.height()));
    parallel_rows(a.height(), a.width(), [&](int first, int end) {
        for (int y = first; y < end; ++y)
            compare_row(a, b, y, rows[static_cast<size_t>(y)]);
    });
    PixelDifference worst = *std::ranges::max_element(rows, {}, &PixelDifference::harm);
    worst.most_codes = std::ranges::max(rows, {}, &PixelDifference::most_codes).most_codes;
    return worst;
}

} // namespace rampkit
