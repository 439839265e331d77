#include "preset/rasterize.hpp"

#include "base/parallel.hpp"
#include "texture/half.hpp"

#include <cstring>
#include <limits>

namespace rampkit {
namespace {

float largest_allowed(const Storage& storage) {
    constexpr float rounding_error = 1e-4F;
    if (storage.depth == Depth::f16)
        return largest_half;
    return storage.depth == Depth::f32 || storage.clip ? std::numeric_limits<float>::max()
                                                       : 1 + rounding_error;
}

void check_range(const ColorBlock& colors, size_t block, int y, const Storage& storage,
                 const Place& place) {
    const float largest = largest_allowed(storage);
    const float least = is_float(storage.depth) ? -largest : std::numeric_limits<float>::lowest();
    for (const Lanes& channel : colors.rgb) {
        const LaneRange range = range_of(channel);
        if (range.lowest >= least && range.highest <= largest)
            continue;
        const size_t lane = first_non_finite(channel).value_or(static_cast<size_t>(
            std::ranges::find(channel.values,
                              range.highest > largest ? range.highest : range.lowest) -
            channel.values.begin()));
        const double value = channel[lane];
        throw Error(
            place,
            fmt::format(
                "the colour reaches {:.4g} at column {}, row {}, which depth {} cannot hold",
                colors.encoding == Encoding::srgb ? srgb_to_linear(value) : value,
                block * lane_count + lane, y, name_of(depth_names, storage.depth)),
            is_float(storage.depth)
                ? "lower it, or set 'depth: float'"
                : "keep it with 'depth: half', or cut it off with 'clip: true'");
    }
}

} // namespace

Texture rasterize(const Source& source, const Canvas& canvas, const Storage& storage,
                  const Place& place) {
    const Painter paint = source.prepare(canvas);
    Texture texture({canvas.u.count, canvas.v.count}, storage.depth, source.shape.has_alpha);
    // A band of equal rows is painted once.
    const int band_height = source.shape.steady ? texture.height() / source.shape.rows : 1;

    parallel_rows(
        texture.height() / band_height, texture.width(), [&](int first_band, int end_band) {
            std::vector<ColorBlock> row(blocks_for(texture.width()));
            for (int top = first_band * band_height; top < end_band * band_height;
                 top += band_height) {
                paint(top, row);
                for (size_t block = 0; block < row.size(); ++block) {
                    row[block].convert_to(canvas.encoding);
                    check_range(row[block], block, top, storage, place);
                }
                for (int y = top; y < top + band_height; ++y) {
                    if (y > top && !storage.dither) {
                        std::memcpy(texture.row(y), texture.row(top), texture.row_bytes());
                        continue;
                    }
                    for (size_t block = 0; block < row.size(); ++block)
                        texture.store(block, y, row[block], storage.dither);
                }
            }
        });
    texture.drop_opaque_alpha();
    return texture;
}

} // namespace rampkit
