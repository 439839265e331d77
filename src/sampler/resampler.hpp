#pragma once

#include "texture/texture.hpp"

namespace rampkit {

enum class Kernel {
    box, ///< an average where the picture shrinks, and bilinear where it grows
    mitchell
};

/// Where the new texels lie along one axis of a picture, in fractions of its length.
struct ResampledAxis {
    std::vector<double> centres; ///< from the left, or from the top
    double texel_width = 1;
    Kernel kernel = Kernel::box;
};

/// Gives a picture another size, one axis after the other.
class Resampler {
public:
    /// `picture` must outlive this. With `decode_srgb` it filters, and gives, linear light.
    Resampler(const Texture& picture, const ResampledAxis& columns, const ResampledAxis& rows,
              bool decode_srgb);

    /// Safe to call from many threads.
    void fill_row(int y, std::span<ColorBlock> row) const;

private:
    /// The picture's texels that make up each new one, along one axis.
    class Weights {
    public:
        struct Weight {
            size_t texel;
            float share;
        };

        Weights(const ResampledAxis& axis, int count);

        [[nodiscard]] size_t size() const { return starts_.size() - 1; }
        [[nodiscard]] std::span<const Weight> of(size_t i) const {
            return {weights_.data() + starts_[i], starts_[i + 1] - starts_[i]};
        }

    private:
        std::vector<Weight> weights_;
        std::vector<size_t> starts_{0};
    };

    [[nodiscard]] std::vector<ColorBlock> blend_rows(int y) const;

    const Texture& picture_;
    Weights across_;
    Weights down_;
    bool decode_srgb_;
};

} // namespace rampkit
