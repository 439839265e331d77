#include "sampler/resampler.hpp"

namespace rampkit {
namespace {

/// Mitchell and Netravali, "Reconstruction Filters in Computer Graphics", with B = C = 1/3.
double mitchell(double x) {
    x = std::abs(x);
    return x < 1   ? ((7 * x - 12) * x * x + 16.0 / 3) / 6
           : x < 2 ? (((-7.0 / 3 * x + 12) * x - 20) * x + 32.0 / 3) / 6
                   : 0;
}

} // namespace

Resampler::Weights::Weights(const ResampledAxis& axis, int count) {
    const bool is_box = axis.kernel == Kernel::box || count == 1;
    const double width = std::max(axis.texel_width * count, 1.0);
    starts_.reserve(axis.centres.size() + 1);
    weights_.reserve(axis.centres.size() * 4);
    for (const double fraction : axis.centres) {
        const double centre = fraction * count;
        // A box narrows towards the picture's edges, so that a ramp keeps its end colours.
        const double radius =
            is_box ? max(min(width / 2, min(centre, count - centre)), 0.5) : 2 * width;
        double total = 0;
        for (auto j = static_cast<int>(floor(centre - radius)); j < centre + radius; ++j) {
            const double share = is_box ? min(j + 1, centre + radius) - max(j, centre - radius)
                                        : mitchell((j + 0.5 - centre) / width);
            if (std::abs(share) > 1e-9)
                weights_.push_back(
                    {static_cast<size_t>(std::clamp(j, 0, count - 1)), static_cast<float>(share)});
            total += share;
        }
        for (size_t j = starts_.back(); j < weights_.size(); ++j)
            weights_[j].share /= static_cast<float>(total);
        starts_.push_back(weights_.size());
    }
}

Resampler::Resampler(const Texture& picture, const ResampledAxis& columns,
                     const ResampledAxis& rows, bool decode_srgb)
    : picture_(picture), across_(columns, picture.width()),
      down_(rows, picture.has_equal_rows() ? 1 : picture.height()), decode_srgb_(decode_srgb) {}

// Both passes add up differences from the first texel, so that a flat colour stays exactly itself.

std::vector<ColorBlock> Resampler::blend_rows(int y) const {
    const auto weights = down_.of(static_cast<size_t>(y));
    std::vector<ColorBlock> row(blocks_for(picture_.width()));
    ColorBlock texels;
    for (size_t block = 0; block < row.size(); ++block) {
        picture_.load(block, static_cast<int>(weights[0].texel), row[block], decode_srgb_);
        const ColorBlock first = row[block];
        for (const auto& [texel, share] : weights.subspan(1)) {
            picture_.load(block, static_cast<int>(texel), texels, decode_srgb_);
            for (size_t i = 0; i < picture_.channels(); ++i)
                apply_into(row[block].channel(i), LaneOp::multiply_add,
                           texels.channel(i) - first.channel(i), share, row[block].channel(i));
        }
    }
    return row;
}

void Resampler::fill_row(int y, std::span<ColorBlock> row) const {
    const std::vector<ColorBlock> blended = blend_rows(y);
    for (size_t block = 0; block < row.size(); ++block) {
        const size_t lanes = std::min(lane_count, across_.size() - block * lane_count);
        row[block].encoding = blended[0].encoding;
        apply_into(row[block].alpha, LaneOp::copy, 1);
        for (size_t i = 0; i < picture_.channels(); ++i) {
            const auto value = [&](size_t x) {
                return blended[x / lane_count].channel(i)[x % lane_count];
            };
            float* out = row[block].channel(i).values.data();
            for (size_t lane = 0; lane < lanes; ++lane) {
                const auto weights = across_.of(block * lane_count + lane);
                const float first = value(weights[0].texel);
                float sum = first;
                for (const auto& [texel, share] : weights.subspan(1))
                    sum += (value(texel) - first) * share;
                out[lane] = sum;
            }
            std::fill(out + lanes, out + lane_count, out[lanes - 1]);
        }
    }
}

} // namespace rampkit
