#include "texture/kind.hpp"

#include <cstring>
#include <numeric>

namespace rampkit {
namespace {

constexpr auto noise = static_cast<float>(noise_codes / 255);

float largest_distance(const ColorBlock& a, const ColorBlock& b) {
    float largest = 0;
    for (size_t i = 0; i < 4; ++i)
        largest = std::max(largest, range_of(abs(a.channel(i) - b.channel(i))).highest);
    return largest;
}

float row_distance(const Texture& texture, int first, int second) {
    if (std::memcmp(texture.row(first), texture.row(second), texture.row_bytes()) == 0)
        return 0;
    float largest = 0;
    ColorBlock a;
    ColorBlock b;
    for (size_t block = 0; block < blocks_for(texture.width()); ++block) {
        texture.load(block, first, a);
        texture.load(block, second, b);
        largest = std::max(largest, largest_distance(a, b));
    }
    return largest;
}

bool is_flat_row(const Texture& texture, int y) {
    const auto [r, g, b, a] = texture.texel(0, y);
    const ColorBlock first(broadcast({r, g, b}), Lanes(a), Encoding::data);
    ColorBlock colors;
    for (size_t block = 0; block < blocks_for(texture.width()); ++block) {
        texture.load(block, y, colors);
        if (largest_distance(colors, first) > noise)
            return false;
    }
    return true;
}

/// The tallest equal bands within which the rows are alike.
int band_height(const Texture& texture) {
    int height = texture.height();
    for (int y = 1, band_start = 0; y < texture.height() && height > 1; ++y) {
        if (row_distance(texture, band_start, y) <= noise)
            continue;
        // A slow drift is a 2D picture, not the edge of a band.
        if (row_distance(texture, y - 1, y) <= noise)
            return 1;
        height = std::gcd(height, y);
        band_start = y;
    }
    return height;
}

} // namespace

Layout find_layout(const Texture& texture) {
    const int band = band_height(texture);
    const int rows = texture.height() / band;
    bool flat_rows = true;
    for (int y = 0; y < texture.height() && flat_rows; y += band)
        flat_rows = is_flat_row(texture, y);
    if (rows == 1)
        return {flat_rows ? TextureKind::flat : TextureKind::ramp};
    if (flat_rows)
        return {TextureKind::vertical_ramp};
    // Bands of one row are an atlas only in a strip; a square of them is a 2D lookup.
    constexpr int most_rows = 64;
    const bool is_strip = rows <= 16 && texture.width() >= 8 * texture.height();
    if (rows <= most_rows && (band > 1 || is_strip))
        return {TextureKind::atlas, rows};
    return {TextureKind::surface};
}

} // namespace rampkit
