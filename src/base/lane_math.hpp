#pragma once

// Elementary functions for any batch of floats. xsimd's own use fused multiply-add where the CPU
// has it, and change between releases. These are plain series, so every machine gets the same bits.

#include <xsimd/xsimd.hpp>

#include <bit>
#include <cstdint>
#include <limits>

namespace rampkit::lane_math {

inline constexpr float infinity = std::numeric_limits<float>::infinity();
inline constexpr float not_a_number = std::numeric_limits<float>::quiet_NaN();
/// Adding 1.5 * 2^23 rounds to a whole number, and leaves that number in the low bits.
inline constexpr float rounder = 12582912.0F;
// ln 2 in two parts. The first is short, so its product with an exponent is exact.
inline constexpr float ln2_high = 0.693359375F;
inline constexpr float ln2_low = -2.12194440e-4F;

template <class Floats>
using Integers = xsimd::batch<int32_t, typename Floats::arch_type>;

template <class Floats>
Integers<Floats> bits_of(Floats x) {
    return std::bit_cast<Integers<Floats>>(x);
}

template <class Floats, class... Rest>
Floats polynomial(Floats x, double first, Rest... rest) {
    if constexpr (sizeof...(rest) == 0)
        return Floats(static_cast<float>(first));
    else
        return polynomial(x, rest...) * x + Floats(static_cast<float>(first));
}

template <class Floats>
Floats nearest(Floats x) {
    return (x + Floats(rounder)) - Floats(rounder);
}

/// The added zero makes -0 the same on every instruction set.
template <class Floats>
Floats floor(Floats x) {
    return xsimd::floor(x) + Floats(0.0F);
}

/// `a`, if either is NaN.
template <class Floats>
Floats min(Floats a, Floats b) {
    return xsimd::select(b < a, b, a);
}

template <class Floats>
Floats max(Floats a, Floats b) {
    return xsimd::select(a < b, b, a);
}

template <class Floats>
Floats exp(Floats x) {
    const Floats bounded = min(max(x, Floats(-87.0F)), Floats(88.0F));
    const Floats shifted = bounded * Floats(1.44269504F) + Floats(rounder);
    const Floats twos = shifted - Floats(rounder);
    const Floats rest = bounded - twos * Floats(ln2_high) - twos * Floats(ln2_low);
    const Floats series =
        polynomial(rest, 1, 1, 1.0 / 2, 1.0 / 6, 1.0 / 24, 1.0 / 120, 1.0 / 720, 1.0 / 5040);
    const Floats scale = std::bit_cast<Floats>((bits_of(shifted) + Integers<Floats>(127)) << 23);
    return xsimd::select(x < Floats(-87.0F), Floats(0.0F),
                         xsimd::select(x > Floats(88.0F), Floats(infinity), series * scale));
}

/// With x = 2^e m and m near 1, ln m = 2 atanh((m - 1) / (m + 1)).
template <class Floats>
Floats log(Floats x) {
    const Integers<Floats> exponent = (bits_of(x) - bits_of(Floats(0.70710678F))) >> 23;
    const Floats mantissa = std::bit_cast<Floats>(bits_of(x) - (exponent << 23));
    const Floats twos =
        std::bit_cast<Floats>(exponent + bits_of(Floats(rounder))) - Floats(rounder);
    const Floats ratio = (mantissa - Floats(1.0F)) / (mantissa + Floats(1.0F));
    const Floats series = ratio * polynomial(ratio * ratio, 2, 2.0 / 3, 2.0 / 5, 2.0 / 7, 2.0 / 9);
    const Floats result = twos * Floats(ln2_high) + (series + twos * Floats(ln2_low));
    const Floats at_edge =
        xsimd::select(x == Floats(0.0F), Floats(-infinity), Floats(not_a_number));
    return xsimd::select(x > Floats(0.0F), xsimd::select(x < Floats(infinity), result, x), at_edge);
}

/// As in C: x^0 is 1, and a negative base needs a whole exponent.
template <class Floats>
Floats pow(Floats x, Floats y) {
    Floats result = exp(y * log(xsimd::abs(x)));
    if (xsimd::any(x < Floats(0.0F))) {
        const Floats half = y * Floats(0.5F);
        const Floats sign =
            xsimd::select(floor(half) == half, Floats(1.0F),
                          xsimd::select(floor(y) == y, Floats(-1.0F), Floats(not_a_number)));
        result = xsimd::select(x < Floats(0.0F), result * sign, result);
    }
    return xsimd::select(y == Floats(0.0F), Floats(1.0F), result);
}

/// A third of the exponent as a first guess, then two of Halley's steps.
template <class Floats>
Floats cbrt(Floats x) {
    const Floats size = max(xsimd::abs(x), Floats(1e-30F));
    const Floats third = xsimd::to_float(bits_of(size)) * Floats(1.0F / 3) + Floats(709921077.0F);
    auto root = std::bit_cast<Floats>(xsimd::to_int(third));
    for (int step = 0; step < 2; ++step) {
        const Floats cube = root * root * root;
        root = root + root * ((size - cube) / (cube + cube + size));
    }
    return xsimd::select(x == Floats(0.0F), x, xsimd::select(x < Floats(0.0F), -root, root));
}

/// sin(x + quarter_turns * pi/2)
template <class Floats>
Floats sine(Floats x, float quarter_turns) {
    const Floats quarters = nearest(x * Floats(0.636619772F));
    const Floats rest = x - quarters * Floats(1.5703125F) - quarters * Floats(4.83751297e-4F) -
                        quarters * Floats(7.54978995e-8F);
    const Floats square = rest * rest;
    const Floats odd = rest * polynomial(square, 1, -1.0 / 6, 1.0 / 120, -1.0 / 5040, 1.0 / 362880);
    const Floats even =
        polynomial(square, 1, -1.0 / 2, 1.0 / 24, -1.0 / 720, 1.0 / 40320, -1.0 / 3628800);
    const Floats halves = (quarters + Floats(quarter_turns)) * Floats(0.5F);
    const Floats turns = floor(halves) * Floats(0.5F);
    const Floats size = xsimd::select(floor(halves) == halves, odd, even);
    return xsimd::select(floor(turns) == turns, size, -size);
}

/// The series for asin up to 1/2, and the half-angle formula beyond.
template <class Floats>
Floats acos(Floats x) {
    const auto far = xsimd::abs(x) > Floats(0.5F);
    const Floats square = xsimd::select(far, (Floats(1.0F) - xsimd::abs(x)) * Floats(0.5F), x * x);
    const Floats asin =
        xsimd::select(far, xsimd::sqrt(square), x) *
        polynomial(square, 1, 1.0 / 6, 3.0 / 40, 5.0 / 112, 35.0 / 1152, 63.0 / 2816, 231.0 / 13312,
                   143.0 / 10240, 6435.0 / 557056, 12155.0 / 1245184);
    const Floats twice = asin + asin;
    return xsimd::select(far, xsimd::select(x < Floats(0.0F), Floats(3.14159265F) - twice, twice),
                         Floats(1.57079633F) - asin);
}

} // namespace rampkit::lane_math
