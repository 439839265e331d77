#include "sampler/resample.hpp"

#include "base/parallel.hpp"

#include <cstring>

namespace rampkit {
namespace {

enum class Kernel { box, mitchell };

/// Mitchell and Netravali, "Reconstruction Filters in Computer Graphics", with B = C = 1/3.
double mitchell(double x) {
    x = std::abs(x);
    return x < 1   ? ((7 * x - 12) * x * x + 16.0 / 3) / 6
           : x < 2 ? (((-7.0 / 3 * x + 12) * x - 20) * x + 32.0 / 3) / 6
                   : 0;
}

/// The source texels that make up each new one, along one axis.
class AxisWeights {
public:
    struct Weight {
        size_t texel;
        float share;
    };

    AxisWeights(int from, int to, Kernel kernel) {
        if (from == to)
            kernel = Kernel::box;
        const double step = static_cast<double>(from) / to;
        const double width = std::max(step, 1.0);
        const double radius = kernel == Kernel::box ? width / 2 : 2 * width;
        starts_.reserve(static_cast<size_t>(to) + 1);
        weights_.reserve(static_cast<size_t>(to * (2 * radius + 1)));
        for (int i = 0; i < to; ++i) {
            const double centre = (i + 0.5) * step;
            double total = 0;
            for (auto j = static_cast<int>(floor(centre - radius)); j < centre + radius; ++j) {
                const double share = kernel == Kernel::box
                                         ? min(j + 1, centre + radius) - max(j, centre - radius)
                                         : mitchell((j + 0.5 - centre) / width);
                weights_.push_back(
                    {static_cast<size_t>(std::clamp(j, 0, from - 1)), static_cast<float>(share)});
                total += share;
            }
            for (size_t j = starts_.back(); j < weights_.size(); ++j)
                weights_[j].share /= static_cast<float>(total);
            starts_.push_back(weights_.size());
        }
    }

    [[nodiscard]] std::span<const Weight> of(size_t i) const {
        return {weights_.data() + starts_[i], starts_[i + 1] - starts_[i]};
    }

private:
    std::vector<Weight> weights_;
    std::vector<size_t> starts_{0};
};

class Resampler {
public:
    Resampler(const Texture& source, Size size, Kernel kernel, bool srgb)
        : source_(source), rows_alike_(source.has_equal_rows()), srgb_(srgb),
          across_(source.width(), size.width, kernel),
          down_(rows_alike_ ? 1 : source.height(), rows_alike_ ? 1 : size.height, kernel),
          result_(size, source.depth(), source.has_alpha()) {}

    Texture run() && {
        parallel_rows(rows_alike_ ? 1 : result_.height(), source_.width(), [&](int first, int end) {
            std::vector<ColorBlock> row(blocks_for(source_.width()));
            for (int y = first; y < end; ++y) {
                blend_rows(y, row);
                blend_columns(row, y);
            }
        });
        for (int y = 1; rows_alike_ && y < result_.height(); ++y)
            std::memcpy(result_.row(y), result_.row(0), result_.row_bytes());
        return std::move(result_);
    }

private:
    [[nodiscard]] TexelIndices indices_of(size_t block, size_t y) const {
        const auto width = static_cast<size_t>(source_.width());
        TexelIndices indices;
        for (size_t lane = 0; lane < lane_count; ++lane)
            indices[lane] =
                static_cast<int32_t>(y * width + std::min(block * lane_count + lane, width - 1));
        return indices;
    }

    void blend_rows(int y, std::vector<ColorBlock>& row) const {
        const auto weights = down_.of(static_cast<size_t>(y));
        for (size_t block = 0; block < row.size(); ++block)
            for (const AxisWeights::Weight& weight : weights) {
                ColorBlock texels;
                source_.gather(indices_of(block, weight.texel), srgb_, texels);
                for (size_t i = 0; i < 4; ++i) {
                    Lanes& sum = row[block].channel(i);
                    apply_into(sum, LaneOp::multiply_add, texels.channel(i), weight.share,
                               &weight == weights.data() ? Operand(0) : Operand(sum));
                }
            }
    }

    void blend_columns(const std::vector<ColorBlock>& row, int y) {
        for (size_t block = 0; block < blocks_for(result_.width()); ++block) {
            ColorBlock sums(broadcast({0, 0, 0}), Lanes(0), Encoding::linear);
            for (size_t lane = 0; lane < result_.lanes_in(block); ++lane)
                for (const auto& [texel, share] : across_.of(block * lane_count + lane))
                    for (size_t i = 0; i < result_.channels(); ++i)
                        sums.channel(i)[lane] +=
                            share * row[texel / lane_count].channel(i)[texel % lane_count];
            sums.convert_to(srgb_ ? Encoding::srgb : Encoding::data);
            result_.store(block, y, sums);
        }
    }

    const Texture& source_;
    bool rows_alike_;
    bool srgb_;
    AxisWeights across_;
    AxisWeights down_;
    Texture result_;
};

} // namespace

Texture resized(const Texture& texture, Size size) {
    return Resampler(texture, size, Kernel::mitchell, false).run();
}

Texture halved(const Texture& texture, bool srgb) {
    const Size size{std::max(texture.width() / 2, 1), std::max(texture.height() / 2, 1)};
    return Resampler(texture, size, Kernel::box, srgb).run();
}

} // namespace rampkit
