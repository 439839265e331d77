#include "texture/kind.hpp"

#include <cstring>
#include <numeric>

namespace rampkit {
namespace {

constexpr int most_rows = 64;
constexpr auto noise = static_cast<float>(noise_codes / 255);

float largest_distance(const ColorBlock& a, const ColorBlock& b) {
    float largest = 0;
    for (size_t i = 0; i < 4; ++i)
        largest = std::max(largest, range_of(abs(a.channel(i) - b.channel(i))).highest);
    return largest;
}

/// Whether the difference is like grain or a stray texel: small, and gone once averaged.
bool differ_by_grain(const ColorBlock& a, const ColorBlock& b, size_t count) {
    constexpr float coarsest_grain = 32.0F / 255;
    constexpr float faintest_tint = 4.0F / 255;
    constexpr size_t window = 16;
    for (size_t i = 0; i < 4; ++i) {
        const Lanes difference = a.channel(i) - b.channel(i);
        if (range_of(abs(difference)).highest > coarsest_grain)
            return false;
        const size_t length = std::min(window, count);
        for (size_t first = 0; first < count; first += window) {
            const float* from = difference.values.data() + std::min(first, count - length);
            if (std::abs(std::accumulate(from, from + length, 0.0F)) >
                faintest_tint * static_cast<float>(length))
                return false;
        }
    }
    return true;
}

bool rows_are_alike(const Texture& texture, int first, int second) {
    if (std::memcmp(texture.row(first), texture.row(second), texture.row_bytes()) == 0)
        return true;
    ColorBlock a;
    ColorBlock b;
    for (size_t block = 0; block < blocks_for(texture.width()); ++block) {
        texture.load(block, first, a);
        texture.load(block, second, b);
        if (largest_distance(a, b) > noise && !differ_by_grain(a, b, texture.lanes_in(block)))
            return false;
    }
    return true;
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

bool has_flat_rows(const Texture& texture) {
    for (int y = 0; y < texture.height(); ++y)
        if (!is_flat_row(texture, y))
            return false;
    return true;
}

/// The rows at which another ramp starts. Nothing if they drift, as those of a 2D picture do.
std::optional<std::vector<int>> band_starts(const Texture& texture, size_t most) {
    std::vector<int> starts{0};
    for (int y = 1; y < texture.height(); ++y) {
        if (rows_are_alike(texture, starts.back(), y))
            continue;
        if (starts.size() == most || rows_are_alike(texture, y - 1, y))
            return std::nullopt;
        starts.push_back(y);
    }
    return starts;
}

/// Whether each row is half way between its neighbours, as in a blend of two ramps.
bool blends_steadily(const Texture& texture) {
    std::array<ColorBlock, 3> rows;
    for (int y = 2; y < texture.height(); ++y) {
        for (size_t i = 0; i < rows.size(); ++i)
            texture.load(0, y - static_cast<int>(i), rows[i]);
        for (size_t i = 0; i < 4; ++i)
            rows[0].channel(i) = mix(rows[0].channel(i), rows[2].channel(i), 0.5);
        if (largest_distance(rows[0], rows[1]) > noise)
            return false;
    }
    return texture.height() > 4;
}

int band_height(const std::vector<int>& starts, int height) {
    return std::accumulate(starts.begin(), starts.end(), height,
                           [](int a, int b) { return std::gcd(a, b); });
}

} // namespace

int count_bands(const Texture& texture) {
    const std::optional<std::vector<int>> starts = band_starts(texture, most_rows);
    const int rows = starts ? texture.height() / band_height(*starts, texture.height()) : 1;
    return rows <= most_rows ? rows : 1;
}

Layout find_layout(const Texture& texture) {
    const std::optional<std::vector<int>> starts = band_starts(texture, most_rows);
    const bool is_one_ramp = starts && starts->size() == 1;
    if (has_flat_rows(texture))
        return {is_one_ramp ? TextureKind::flat : TextureKind::vertical_ramp};
    if (is_one_ramp)
        return {TextureKind::ramp};
    if (!starts)
        return {TextureKind::surface};

    const int band = band_height(*starts, texture.height());
    const int rows = texture.height() / band;
    // A strip may have bands of one row, and repeat them. In a square, either is a 2D lookup.
    const bool is_atlas = texture.width() >= 8 * texture.height()
                              ? band > 1 || !blends_steadily(texture)
                              : band > 1 && rows <= 3 * std::ssize(*starts);
    return is_atlas && rows <= most_rows ? Layout{TextureKind::atlas, rows}
                                         : Layout{TextureKind::surface};
}

} // namespace rampkit
