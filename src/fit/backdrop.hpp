#pragma once

#include "texture/texture.hpp"

namespace rampkit {

/// In pixels from a picture's top left corner.
struct Circle {
    double x = 0;
    double y = 0;
    double radius = 0;
};

/// JPEG's luma, of encoded colours (ITU-T T.871).
inline constexpr Vec3<double> luma_weights{0.299, 0.587, 0.114};

enum class ColorPart { luma, chroma };

double median_of(std::vector<double> values);

/// What lies behind a ball, as the corners of its picture show it.
class Backdrop {
public:
    explicit Backdrop(const Texture& picture);

    /// The contrast that noise alone has.
    [[nodiscard]] double grain() const { return grain_; }
    /// How far a pixel is from the backdrop. 0 outside the picture.
    [[nodiscard]] double contrast(int x, int y) const;

    // Compression and soft brushes spread an outline both ways, so what shows outside it tells of
    // what is hidden inside.
    [[nodiscard]] bool is_disturbed(const Circle& ball) const;
    /// How many pixels from the outline the ball and the backdrop still mix.
    [[nodiscard]] double spread(ColorPart part, const Circle& ball) const;

private:
    using Ring = std::array<Vec3<double>, 360>;

    [[nodiscard]] bool is_transparent() const { return color_[3] < 0.5; }
    [[nodiscard]] Vec3<double> difference(int x, int y) const;
    /// The differences all round the ball, this far outside its outline.
    [[nodiscard]] Ring ring(const Circle& ball, double outside) const;

    const Texture& picture_;
    std::array<double, 4> color_{};
    double grain_ = 0;
};

} // namespace rampkit
