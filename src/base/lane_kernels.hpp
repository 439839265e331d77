#pragma once

// The seam between portable code and lane_kernels.cpp, which is compiled per instruction set.

#include <array>
#include <cstddef>

namespace rampkit {

/// Enough to hide the cost of a call, and few enough that a formula's values stay in L1 cache.
inline constexpr size_t lane_count = 256;

/// Operations of one operand, then two, then three. Comparisons give 1 or 0.
enum class LaneOp {
    copy,
    abs,
    floor,
    sqrt,
    cbrt,
    exp,
    log,
    sin,
    cos,
    acos,
    add,
    subtract,
    multiply,
    divide,
    min,
    max,
    pow,
    less,
    less_equal,
    equal,
    select,       ///< a != 0 ? b : c
    mix,          ///< a + (b - a) c, and exactly b where c is 1
    clamp,        ///< NaN becomes b
    multiply_add, ///< a b + c, rounded twice
    count
};

/// `lane_count` floats at any alignment or, if `lanes` is null, `scalar` in every lane.
struct LaneInput {
    const float* lanes = nullptr;
    float scalar = 0;
};

struct LaneTerm {
    const float* lanes;
    float weight;
};

struct LaneRange {
    float lowest;
    float highest;
};

struct LaneKernels {
    using Operation = void (*)(float* out, LaneInput a, LaneInput b, LaneInput c);

    std::array<Operation, static_cast<size_t>(LaneOp::count)> operations;
    /// Minus to plus infinity if any lane is NaN or infinite.
    LaneRange (*range)(const float* lanes);
    /// For filters: as `multiply_add` term by term, but with the sums kept in registers.
    void (*weighted_sum)(float* out, const LaneTerm* terms, size_t count);
};

const LaneKernels& baseline_kernels();
const LaneKernels& avx2_kernels();
const LaneKernels& avx512_kernels();

} // namespace rampkit
