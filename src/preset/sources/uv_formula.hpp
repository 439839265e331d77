#pragma once

#include "preset/source.hpp"

namespace rampkit {

/// An expression in `u` and `v`.
ExprPtr read_uv_expr(const Node& node);

/// Such an expression, compiled for a canvas.
class UvFormula {
public:
    UvFormula(const std::vector<ExprPtr>& outputs, Place place, const Canvas& canvas);

    /// NaN and infinity are errors that name the texel.
    void run(size_t block, int y, std::span<Lanes* const> outputs) const;

private:
    Program program_;
    Place place_;
    Canvas canvas_;
    std::vector<Lanes> u_;
};

} // namespace rampkit
