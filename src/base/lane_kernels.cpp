// Compiled once per instruction set, with RAMPKIT_KERNELS naming the table. Everything here
// depends on the batch type, so the linker cannot swap in code that a CPU lacks.

#include "base/lane_kernels.hpp"

#include "base/lane_math.hpp"

#include <utility>

namespace rampkit {
namespace {

using Floats = xsimd::batch<float, xsimd::RAMPKIT_ARCH>;

template <class Mask>
Floats one_where(Mask mask) {
    return xsimd::select(mask, Floats(1.0F), Floats(0.0F));
}

template <LaneOp Op>
Floats compute(Floats a, Floats b, Floats c) {
    switch (Op) {
    case LaneOp::abs: return xsimd::abs(a);
    case LaneOp::floor: return lane_math::floor(a);
    case LaneOp::sqrt: return xsimd::sqrt(a);
    case LaneOp::cbrt: return lane_math::cbrt(a);
    case LaneOp::exp: return lane_math::exp(a);
    case LaneOp::log: return lane_math::log(a);
    case LaneOp::sin: return lane_math::sine(a, 0);
    case LaneOp::cos: return lane_math::sine(a, 1);
    case LaneOp::acos: return lane_math::acos(a);
    case LaneOp::add: return a + b;
    case LaneOp::subtract: return a - b;
    case LaneOp::multiply: return a * b;
    case LaneOp::divide: return a / b;
    case LaneOp::min: return lane_math::min(a, b);
    case LaneOp::max: return lane_math::max(a, b);
    case LaneOp::pow: return lane_math::pow(a, b);
    case LaneOp::less: return one_where(a < b);
    case LaneOp::less_equal: return one_where(a <= b);
    case LaneOp::equal: return one_where(a == b);
    case LaneOp::select: return xsimd::select(a == Floats(0.0F), c, b);
    case LaneOp::mix: return xsimd::select(c == Floats(1.0F), b, a + (b - a) * c);
    case LaneOp::clamp: return lane_math::min(lane_math::max(b, a), c);
    case LaneOp::multiply_add: return a * b + c;
    default: return a;
    }
}

/// Calls `next` with a function that loads the input, so that no loop has to ask which kind it is.
template <bool Used, class Next>
void with_loader(LaneInput input, const Next& next) {
    if constexpr (Used) {
        if (input.lanes != nullptr)
            return next(
                [input](size_t lane) { return Floats::load_unaligned(input.lanes + lane); });
    }
    next([value = Floats(input.scalar)](size_t) { return value; });
}

template <LaneOp Op>
[[gnu::flatten]] void run(float* out, LaneInput a, LaneInput b, LaneInput c) {
    with_loader<true>(a, [&](auto first) {
        with_loader<(Op >= LaneOp::add)>(b, [&](auto second) {
            with_loader<(Op >= LaneOp::select)>(c, [&](auto third) {
#pragma GCC unroll 2
                for (size_t lane = 0; lane < lane_count; lane += Floats::size)
                    compute<Op>(first(lane), second(lane), third(lane)).store_unaligned(out + lane);
            });
        });
    });
}

[[gnu::flatten]] LaneRange find_range(const float* lanes) {
    Floats lowest = Floats::load_unaligned(lanes);
    Floats highest = lowest;
    Floats zero_if_finite(0.0F);
    for (size_t lane = 0; lane < lane_count; lane += Floats::size) {
        const Floats values = Floats::load_unaligned(lanes + lane);
        lowest = xsimd::min(lowest, values);
        highest = xsimd::max(highest, values);
        zero_if_finite = zero_if_finite + values * Floats(0.0F);
    }
    if (!xsimd::all(zero_if_finite == Floats(0.0F)))
        return {-lane_math::infinity, lane_math::infinity};
    float low[Floats::size];  // NOLINT(*-arrays): std::array's code is shared between targets
    float high[Floats::size]; // NOLINT(*-arrays)
    lowest.store_unaligned(low);
    highest.store_unaligned(high);
    LaneRange range{low[0], high[0]};
    for (size_t lane = 1; lane < Floats::size; ++lane) {
        range.lowest = low[lane] < range.lowest ? low[lane] : range.lowest;
        range.highest = high[lane] > range.highest ? high[lane] : range.highest;
    }
    return range;
}

[[gnu::flatten]] void weighted_sum(float* out, const LaneTerm* terms, size_t count) {
    constexpr size_t together = 8; // independent sums, to hide the latency of an addition
    for (size_t lane = 0; lane < lane_count; lane += together * Floats::size) {
        std::array<Floats, together> sums{};
        sums.fill(Floats(0.0F));
        for (size_t term = 0; term < count; ++term) {
            const Floats weight(terms[term].weight);
#pragma GCC unroll 8
            for (size_t i = 0; i < together; ++i)
                sums[i] +=
                    Floats::load_unaligned(terms[term].lanes + lane + i * Floats::size) * weight;
        }
#pragma GCC unroll 8
        for (size_t i = 0; i < together; ++i)
            sums[i].store_unaligned(out + lane + i * Floats::size);
    }
}

template <size_t... Ops>
constexpr LaneKernels make_table(std::index_sequence<Ops...> /*every op*/) {
    return {{&run<static_cast<LaneOp>(Ops)>...}, &find_range, &weighted_sum};
}

} // namespace

const LaneKernels& RAMPKIT_KERNELS() {
    static constexpr LaneKernels table =
        make_table(std::make_index_sequence<static_cast<size_t>(LaneOp::count)>{});
    return table;
}

} // namespace rampkit
