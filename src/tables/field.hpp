#pragma once

#include "base/vec3.hpp"

#include <functional>
#include <span>

namespace rampkit {

/// A block of a table's coordinates, each from 0 to 1.
struct TablePoints {
    Lanes u;
    Lanes rest_of_u; ///< 1 - u, with the digits that a float u lacks near 1
    Lanes v;

    /// The square of the sine, where u is a cosine.
    [[nodiscard]] Lanes sine_squared() const { return rest_of_u * (1 + u); }
};

/// Along an axis, a function is a polynomial in ln(x + offset) with this many coefficients, as
/// near as matters. With no nodes it is evaluated at every texel.
struct Smoothness {
    size_t nodes = 0;
    double offset = 0;
};

/// Up to three channels of a table, as a function of its coordinates.
struct TableField {
    size_t channels = 1;
    std::function<Vec3<Lanes>(const TablePoints&)> at;
    Smoothness along_u;
    Smoothness along_v;
    /// Runs on interpolated values, to hold them to their bounds and put them in order.
    std::function<void(Vec3<Lanes>&)> finish = [](Vec3<Lanes>&) {};
};

/// The coordinate of each column and of each row.
struct TableGrid {
    std::vector<double> columns;
    std::vector<double> rows;
    bool transposed = false; ///< the columns are at values of v, and the rows at values of u
};

/// The smallest coordinate above 0, or 1 if there is none.
double least_positive(std::span<const double> coordinates);

/// Fills the blocks of one row. Safe to call from many threads at once.
using FieldRows = std::function<void(size_t row, std::span<Vec3<Lanes>> blocks)>;

/// Evaluates the field at the Chebyshev points of its smooth axes, and interpolates rows from them.
FieldRows sample_field(const TableField& field, const TableGrid& grid);

} // namespace rampkit
