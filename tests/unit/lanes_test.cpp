#include "support/support.hpp"

namespace rampkit::test {
namespace {

Lanes random_lanes(Random& random, double lowest, double highest) {
    Lanes lanes;
    for (float& value : lanes.values)
        value = static_cast<float>(random.uniform(lowest, highest));
    return lanes;
}

/// The largest error against the C library, relative where the value is above 1.
double worst_error(LaneOp op, double (*exact)(double), double lowest, double highest) {
    Random random(1);
    double worst = 0;
    for (int round = 0; round < 40; ++round) {
        const Lanes x = random_lanes(random, lowest, highest);
        const Lanes y = apply_op(op, x);
        REQUIRE_FALSE(first_non_finite(y));
        for (size_t i = 0; i < lane_count; ++i)
            worst = std::max(worst,
                             std::abs(y[i] - exact(x[i])) / std::max(1.0, std::abs(exact(x[i]))));
    }
    return worst;
}

} // namespace

TEST_CASE("elementary functions are as accurate as a float allows") {
    CHECK(worst_error(LaneOp::exp, std::exp, -80, 80) < 3e-7);
    CHECK(worst_error(LaneOp::log, std::log, 1e-6, 4) < 3e-7);
    CHECK(worst_error(LaneOp::log, std::log, 1, 1e30) < 3e-7);
    CHECK(worst_error(LaneOp::sin, std::sin, -1000, 1000) < 3e-7);
    CHECK(worst_error(LaneOp::cos, std::cos, -1000, 1000) < 3e-7);
    CHECK(worst_error(LaneOp::acos, std::acos, -1, 1) < 3e-7);
    CHECK(worst_error(LaneOp::cbrt, std::cbrt, -2, 2) < 3e-7);
    CHECK(worst_error(LaneOp::cbrt, std::cbrt, 0, 1e9) < 3e-7);
    CHECK(worst_error(LaneOp::floor, std::floor, -1e3, 1e3) == 0);
}

TEST_CASE("pow follows C at its edges") {
    CHECK(pow(Lanes(0), 0)[0] == 1);
    CHECK(pow(Lanes(0), 20)[0] == 0);
    CHECK(pow(Lanes(1), 2.4)[0] == 1);
    CHECK(pow(Lanes(-2), 3)[0] == Approx(-8));
    CHECK(pow(Lanes(-2), 10)[0] == Approx(1024));
    CHECK(std::isnan(pow(Lanes(-2), 0.5)[0]));
    CHECK(std::isinf(pow(Lanes(0), -1)[0]));
}

TEST_CASE("the sRGB curve returns every 16-bit code to itself") {
    for (int first = 0; first < 65536; first += 256) {
        const Lanes codes = lane_indices() + first;
        const Lanes back = linear_to_srgb(srgb_to_linear(codes / 65535)) * 65535;
        REQUIRE(range_of(abs(back - codes)).highest < 0.05);
    }
}

TEST_CASE("every instruction set gives the same bits") {
    Random random(2);
    for (size_t op = 0; op < static_cast<size_t>(LaneOp::count); ++op) {
        Lanes a = random_lanes(random, -2, 2);
        const Lanes b = random_lanes(random, -3, 3);
        const Lanes c = random_lanes(random, 0, 1);
        std::ranges::copy(std::array{0.0F, -0.0F, 1.0F, -1.0F, 1e-40F, 1e30F, HUGE_VALF},
                          a.values.begin());
        Lanes expected;
        baseline_kernels().operations[op](expected.values.data(), Operand(a), Operand(b),
                                          Operand(c));
        for (const SimdTarget& target : simd_targets()) {
            INFO(target.name << ", operation " << op);
            Lanes actual;
            target.kernels->operations[op](actual.values.data(), Operand(a), Operand(b),
                                           Operand(c));
            CHECK(std::ranges::equal(actual.values, expected.values, [](float x, float y) {
                return std::isnan(x) ? std::isnan(y) : x == y && std::signbit(x) == std::signbit(y);
            }));
        }
    }
}

} // namespace rampkit::test
