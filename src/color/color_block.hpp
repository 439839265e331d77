#pragma once

#include "color/transfer.hpp"

namespace rampkit {

/// A block of colours with straight alpha. It carries its encoding, so that sRGB values reach an
/// sRGB file with no round trip through linear light.
struct ColorBlock {
    Vec3<Lanes> rgb;
    Lanes alpha;
    Encoding encoding = Encoding::srgb;

    ColorBlock() {} // NOLINT(*-use-equals-default): keeps the lanes unset in a vector
    ColorBlock(const Vec3<Lanes>& colors, const Lanes& opacity, Encoding meaning)
        : rgb(colors), alpha(opacity), encoding(meaning) {}

    /// 0 to 3: red, green, blue, alpha.
    Lanes& channel(size_t index) { return index < 3 ? rgb[index] : alpha; }
    [[nodiscard]] const Lanes& channel(size_t index) const {
        return index < 3 ? rgb[index] : alpha;
    }

    /// To or from `data`, the numbers stay as they are.
    void convert_to(Encoding target) {
        for (Lanes& values : rgb) {
            if (encoding == Encoding::srgb && target == Encoding::linear)
                values = srgb_to_linear(values);
            else if (encoding == Encoding::linear && target == Encoding::srgb)
                values = linear_to_srgb(values);
        }
        encoding = target;
    }
};

} // namespace rampkit
