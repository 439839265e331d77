#pragma once

#include "base/text.hpp"
#include "base/vec3.hpp"

namespace rampkit {

/// What stored numbers mean.
enum class Encoding {
    srgb,
    linear, ///< linear light
    data    ///< no colour: never converted
};

inline constexpr auto encoding_names = std::to_array<Named<Encoding>>(
    {{"srgb", Encoding::srgb}, {"linear", Encoding::linear}, {"data", Encoding::data}});

/// Applies a curve to the size of `x` and keeps its sign, as CSS extends transfer curves.
template <class Curve>
double mirrored(double x, const Curve& curve) {
    return std::copysign(curve(std::abs(x)), x);
}

template <class Curve>
Lanes mirrored(const Lanes& x, const Curve& curve) {
    return range_of(x).lowest >= 0 ? curve(x) : curve(abs(x)) * select(x < 0, -1, 1);
}

template <class Number>
Number srgb_to_linear(const Number& encoded) {
    return mirrored(encoded, [](const Number& x) {
        return select(x <= 0.04045, x / 12.92, pow((x + 0.055) / 1.055, 2.4));
    });
}

template <class Number>
Number linear_to_srgb(const Number& light) {
    return mirrored(light, [](const Number& x) {
        // 1.055 p - 0.055, arranged so that white is exactly 1.
        return select(x <= 0.0031308, x * 12.92, multiply_add(pow(x, 1 / 2.4) - 1, 1.055, 1));
    });
}

} // namespace rampkit
