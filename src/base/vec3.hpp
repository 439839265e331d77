#pragma once

#include "base/lanes.hpp"

#include <numbers>

namespace rampkit {

/// A direction or a colour's three coordinates, as `double` or as `Lanes`.
template <class Number>
using Vec3 = std::array<Number, 3>;

inline constexpr double degree = std::numbers::pi / 180;

template <class A, class B>
auto dot(const Vec3<A>& a, const Vec3<B>& b) {
    return multiply_add(a[2], b[2], multiply_add(a[1], b[1], a[0] * b[0]));
}

template <class Number, class Function>
Vec3<Number> each(const Vec3<Number>& a, const Function& function) {
    return {function(a[0]), function(a[1]), function(a[2])};
}

/// The zero vector stays zero.
template <class Number>
Vec3<Number> normalize(const Vec3<Number>& a) {
    const Number length = max(sqrt(dot(a, a)), 1e-30);
    return each(a, [&](const Number& part) { return part / length; });
}

inline Vec3<Lanes> broadcast(const Vec3<double>& a) {
    return {Lanes(a[0]), Lanes(a[1]), Lanes(a[2])};
}

/// By rows.
using Matrix3 = Vec3<Vec3<double>>;

template <class Number>
Vec3<Number> transformed(const Matrix3& matrix, const Vec3<Number>& a) {
    return {dot(matrix[0], a), dot(matrix[1], a), dot(matrix[2], a)};
}

/// Inverts at compile time, so that each colour matrix is written in one direction only.
constexpr Matrix3 inverse(const Matrix3& m) {
    const auto cofactor = [&](size_t i, size_t j) {
        return m[(i + 1) % 3][(j + 1) % 3] * m[(i + 2) % 3][(j + 2) % 3] -
               m[(i + 1) % 3][(j + 2) % 3] * m[(i + 2) % 3][(j + 1) % 3];
    };
    const double determinant =
        m[0][0] * cofactor(0, 0) + m[0][1] * cofactor(0, 1) + m[0][2] * cofactor(0, 2);
    Matrix3 result{};
    for (size_t i = 0; i < 3; ++i)
        for (size_t j = 0; j < 3; ++j)
            result[i][j] = cofactor(j, i) / determinant;
    return result;
}

} // namespace rampkit
