#include "base/lanes.hpp"

#include "base/error.hpp"
#include "base/text.hpp"

#include <numeric>

namespace rampkit {

// The compiler's CPU test also asks whether the system saves the registers; xsimd 8's does not.
std::vector<SimdTarget> simd_targets() {
    std::vector<SimdTarget> targets{{"baseline", &baseline_kernels()}};
#ifdef RAMPKIT_X86_TARGETS
    __builtin_cpu_init();
    if (__builtin_cpu_supports("avx2"))
        targets.push_back({"avx2", &avx2_kernels()});
    if (__builtin_cpu_supports("avx512bw") && __builtin_cpu_supports("avx512dq"))
        targets.push_back({"avx512", &avx512_kernels()});
#endif
    return targets;
}

const LaneKernels* active_kernels = simd_targets().back().kernels;

void use_simd_target(std::string_view name) {
    const std::vector<SimdTarget> targets = simd_targets();
    const auto found = std::ranges::find(targets, name, &SimdTarget::name);
    if (found == targets.end())
        throw Error({"RAMPKIT_SIMD"}, "this CPU has no instruction set " + in_quotes(name),
                    "choose from: " + join(names_in(targets)));
    active_kernels = found->kernels;
}

std::optional<size_t> first_non_finite(const Lanes& a) {
    if (std::isfinite(range_of(a).highest))
        return std::nullopt;
    const auto* found = std::ranges::find_if(a.values, [](float x) { return !std::isfinite(x); });
    return static_cast<size_t>(found - a.values.begin());
}

const Lanes& lane_indices() {
    static const Lanes indices = [] {
        Lanes result;
        std::iota(result.values.begin(), result.values.end(), 0.0F);
        return result;
    }();
    return indices;
}

} // namespace rampkit
