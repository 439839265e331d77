#include "measure/flip.hpp"
#include "unit/measuring.hpp"

namespace rampkit::test {

TEST_CASE("FLIP matches NVIDIA's reference tool") {
    using Paint = std::function<Rgb8(int, int)>;
    struct Pair {
        Paint a, b;
        double mean, max;
    };
    const auto checks = [](Rgb8 other) {
        return [=](int x, int y) { return (x / 4 + y / 4) % 2 == 0 ? Rgb8{255, 255, 0} : other; };
    };
    const auto in_dot = [](int at) { return at >= 30 && at <= 33; };
    const Paint grey = [](int, int) { return grey8(128); };
    const Paint slopes = [](int x, int y) { return Rgb8{4 * x, 4 * y, 128}; };
    const std::vector<Pair> pairs{
        {grey, [](int, int) { return grey8(138); }, 0.149011, 0.149010},
        {[](int x, int) { return grey8(x < 32 ? 0 : 255); },
         [](int x, int) { return grey8(x < 33 ? 0 : 255); }, 0.051732, 0.772917},
        {[](int x, int) { return grey8(4 * x); },
         [](int x, int) { return grey8(32 * (x / 8) + 14); }, 0.126143, 0.268663},
        {grey,
         [&](int x, int y) {
             return in_dot(x) && in_dot(y) ? Rgb8{255, 0, 0} : grey8(128);
         },
         0.006976, 0.735926},
        {checks({0, 0, 0}), checks({0, 96, 0}), 0.307789, 0.803895},
        {slopes, [&](int x, int y) { return x == 0 || y == 0 ? grey8(255) : slopes(x, y); },
         0.108033, 0.992931},
        {slopes, slopes, 0, 0}};
    for (const Pair& pair : pairs) {
        const FlipResult result =
            measure_flip(painted_texture({64, 64}, pair.a), painted_texture({64, 64}, pair.b));
        CHECK(result.mean == Approx(pair.mean).margin(pair.mean == 0 ? 0 : 3e-4));
        CHECK(result.max == Approx(pair.max).margin(pair.max == 0 ? 0 : 3e-4));
    }
}

TEST_CASE("FLIP does not depend on where in a large picture a flaw is") {
    const Size size{500, 300};
    const Texture plain = painted_texture(size, [](int, int) { return grey8(128); });
    for (const int at : {40, 234, 254}) {
        const FlipResult result =
            measure_flip(plain, painted_texture(size, [&](int x, int y) {
                             return x >= at && x < at + 4 && y >= at && y < at + 4 ? Rgb8{255, 0, 0}
                                                                                   : grey8(128);
                         }));
        CHECK(result.max == Approx(0.735926).margin(3e-4));
        CHECK(result.mean * 500 * 300 == Approx(0.006976 * 64 * 64).epsilon(0.005));
    }
}

} // namespace rampkit::test
