#include "preset/rasterize.hpp"

#include "base/parallel.hpp"
#include "texture/half.hpp"

#include <cstring>
#include <limits>
#include <mutex>

namespace rampkit {
namespace {

float largest_allowed(const Storage& storage) {
    constexpr float rounding_error = 1e-4F;
    if (storage.depth == Depth::f16)
        return largest_half;
    return storage.depth == Depth::f32 || storage.clip ? std::numeric_limits<float>::max()
                                                       : 1 + rounding_error;
}

/// The value furthest outside what the file can hold. Safe to share between threads.
class Excess {
public:
    explicit Excess(const Storage& storage)
        : depth_(storage.depth), largest_(largest_allowed(storage)),
          least_(is_float(depth_) ? -largest_ : std::numeric_limits<float>::lowest()) {}

    void look_at(const ColorBlock& colors, size_t block, int y) {
        for (const Lanes& channel : colors.rgb) {
            const LaneRange range = range_of(channel);
            if (range.lowest >= least_ && range.highest <= largest_)
                continue;
            const float extreme = range.highest > largest_ ? range.highest : range.lowest;
            const size_t lane = first_non_finite(channel).value_or(static_cast<size_t>(
                std::ranges::find(channel.values, extreme) - channel.values.begin()));
            const double value =
                colors.encoding == Encoding::srgb ? srgb_to_linear(double{extreme}) : extreme;
            const Texel found{-std::abs(value), y, block * lane_count + lane};
            const std::scoped_lock lock(mutex_);
            worst_ = std::min(worst_.value_or(found), found);
        }
    }

    void refuse(const Place& place) const {
        if (!worst_)
            return;
        const auto [negated_size, row, column] = *worst_;
        throw Error(
            place,
            fmt::format(
                "the colour reaches {:.4g} at column {}, row {}, which depth {} cannot hold",
                -negated_size, column, row, name_of(depth_names, depth_)),
            is_float(depth_) ? "lower it, or set 'depth: float'"
                             : "keep it with 'depth: half', or cut it off with 'clip: true'");
    }

private:
    /// Sorts the worst first, and among equals the first in the picture.
    using Texel = std::tuple<double, int, size_t>;

    Depth depth_;
    float largest_;
    float least_;
    std::mutex mutex_;
    std::optional<Texel> worst_;
};

} // namespace

Texture rasterize(const Source& source, const Canvas& canvas, const Storage& storage,
                  const Place& place) {
    const Painter paint = source.prepare(canvas);
    Texture texture({canvas.u.count, canvas.v.count}, storage.depth, source.shape.has_alpha);
    Excess excess(storage);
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
                    excess.look_at(row[block], block, top);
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
    excess.refuse(place);
    texture.drop_opaque_alpha();
    return texture;
}

} // namespace rampkit
