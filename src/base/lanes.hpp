#pragma once

// SIMD for the whole program. `Lanes` is a block of floats with the arithmetic of one number, so
// a formula written as a template serves both `double` and blocks of pixels.

#include "base/lane_kernels.hpp"

#include <algorithm>
#include <cmath>
#include <optional>
#include <string_view>
#include <type_traits>
#include <utility>
#include <vector>

namespace rampkit {

struct SimdTarget {
    std::string_view name;
    const LaneKernels* kernels;
};

/// The instruction sets that this CPU runs, the best last. All give the same bits.
std::vector<SimdTarget> simd_targets();
/// Picks one by name, in place of the best. Call it before any thread starts.
void use_simd_target(std::string_view name);
extern const LaneKernels* active_kernels;

struct alignas(64) Lanes {
    std::array<float, lane_count> values;

    /// Leaves the values unset, even in a vector.
    Lanes() {} // NOLINT(*-use-equals-default,*-member-init)
    // NOLINTNEXTLINE(*-member-init)
    explicit Lanes(double value) { values.fill(static_cast<float>(value)); }

    float& operator[](size_t lane) { return values[lane]; }
    float operator[](size_t lane) const { return values[lane]; }
};

/// A block, or one number for all lanes.
struct Operand : LaneInput {
    Operand() = default;
    Operand(const Lanes& block) : LaneInput{block.values.data()} {}
    template <class Number, class = std::enable_if_t<std::is_arithmetic_v<Number>>>
    Operand(Number value) : LaneInput{nullptr, static_cast<float>(value)} {}
    /// `lane_count` floats that are not in a block, such as part of a row.
    explicit Operand(const float* first) : LaneInput{first} {}
};

/// `out` may be one of the operands.
inline void apply_into(Lanes& out, LaneOp op, Operand a, Operand b = {}, Operand c = {}) {
    active_kernels->operations[static_cast<size_t>(op)](out.values.data(), a, b, c);
}

inline Lanes apply_op(LaneOp op, Operand a, Operand b = {}, Operand c = {}) {
    Lanes out;
    apply_into(out, op, a, b, c);
    return out;
}

inline Lanes operator+(Operand a, Operand b) {
    return apply_op(LaneOp::add, a, b);
}
inline Lanes operator-(Operand a, Operand b) {
    return apply_op(LaneOp::subtract, a, b);
}
inline Lanes operator*(Operand a, Operand b) {
    return apply_op(LaneOp::multiply, a, b);
}
inline Lanes operator/(Operand a, Operand b) {
    return apply_op(LaneOp::divide, a, b);
}
inline Lanes operator<(Operand a, Operand b) {
    return apply_op(LaneOp::less, a, b);
}
inline Lanes operator<=(Operand a, Operand b) {
    return apply_op(LaneOp::less_equal, a, b);
}
inline Lanes operator>(Operand a, Operand b) {
    return b < a;
}
inline Lanes operator>=(Operand a, Operand b) {
    return b <= a;
}
inline Lanes operator-(const Lanes& a) {
    return a * -1;
}
inline void operator+=(Lanes& a, Operand b) {
    apply_into(a, LaneOp::add, a, b);
}
inline void operator*=(Lanes& a, Operand b) {
    apply_into(a, LaneOp::multiply, a, b);
}

inline Lanes abs(const Lanes& a) {
    return apply_op(LaneOp::abs, a);
}
inline Lanes floor(const Lanes& a) {
    return apply_op(LaneOp::floor, a);
}
inline Lanes sqrt(const Lanes& a) {
    return apply_op(LaneOp::sqrt, a);
}
inline Lanes cbrt(const Lanes& a) {
    return apply_op(LaneOp::cbrt, a);
}
inline Lanes exp(const Lanes& a) {
    return apply_op(LaneOp::exp, a);
}
inline Lanes log(const Lanes& a) {
    return apply_op(LaneOp::log, a);
}
inline Lanes sin(const Lanes& a) {
    return apply_op(LaneOp::sin, a);
}
inline Lanes cos(const Lanes& a) {
    return apply_op(LaneOp::cos, a);
}
inline Lanes acos(const Lanes& a) {
    return apply_op(LaneOp::acos, a);
}
inline Lanes min(Operand a, Operand b) {
    return apply_op(LaneOp::min, a, b);
}
inline Lanes max(Operand a, Operand b) {
    return apply_op(LaneOp::max, a, b);
}
inline Lanes pow(Operand a, Operand b) {
    return apply_op(LaneOp::pow, a, b);
}
inline Lanes select(const Lanes& condition, Operand then, Operand otherwise) {
    return apply_op(LaneOp::select, condition, then, otherwise);
}
inline Lanes mix(Operand from, Operand to, Operand weight) {
    return apply_op(LaneOp::mix, from, to, weight);
}
inline Lanes clamp(const Lanes& a, Operand lowest, Operand highest) {
    return apply_op(LaneOp::clamp, a, lowest, highest);
}
inline Lanes multiply_add(Operand a, Operand b, Operand c) {
    return apply_op(LaneOp::multiply_add, a, b, c);
}
inline LaneRange range_of(const Lanes& a) {
    return active_kernels->range(a.values.data());
}

/// The first lane that is NaN or infinite.
std::optional<size_t> first_non_finite(const Lanes& a);
inline std::string_view non_finite_name(float value) {
    return std::isnan(value) ? "NaN (not a number)" : "infinity";
}

/// 0, 1, 2 …
const Lanes& lane_indices();

/// The blocks needed for `count` values.
constexpr size_t blocks_for(int count) {
    return (static_cast<size_t>(count) + lane_count - 1) / lane_count;
}

// The same words for one number.
using std::abs, std::acos, std::cbrt, std::cos, std::exp, std::floor, std::log, std::pow, std::sin,
    std::sqrt;
inline double min(double a, double b) {
    return std::min(a, b);
}
inline double max(double a, double b) {
    return std::max(a, b);
}
inline double select(bool condition, double then, double otherwise) {
    return condition ? then : otherwise;
}
inline double mix(double from, double to, double weight) {
    return weight == 1 ? to : from + (to - from) * weight;
}
inline double clamp(double a, double lowest, double highest) {
    return std::min(std::max(lowest, a), highest);
}
inline double multiply_add(double a, double b, double c) {
    return a * b + c;
}

inline double saturate(double a) {
    return clamp(a, 0, 1);
}
inline Lanes saturate(const Lanes& a) {
    return clamp(a, 0, 1);
}

/// Smoothstep, for x in 0..1.
template <class Number>
Number smooth(const Number& x) {
    return x * x * multiply_add(x, -2, 3);
}

} // namespace rampkit
