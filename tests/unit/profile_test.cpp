#include "measure/profile.hpp"
#include "unit/measuring.hpp"

namespace rampkit::test {
namespace {

Profile profile_of(Texture texture, std::string_view model = "half-lambert-ramp",
                   bool srgb = true) {
    return measure_profile(Shading(builtin_model(model), Workflow::linear),
                           sampler_over(std::move(texture), {.decode_srgb = srgb}));
}

} // namespace

TEST_CASE("bands are found at their light angles, through noise and soft edges") {
    Random random(4);
    for (int i = 0; i < 60; ++i) {
        const int count = random.integer(2, 6);
        const int softness = i % 3 * 4;
        const int noise = i % 2;
        std::vector<int> edges;
        for (int band = 1; band < count; ++band)
            edges.push_back(256 * band / count + random.integer(-6, 6));
        const auto code = [&](int x) {
            double sum = 20 + random.integer(-noise, noise);
            for (const int edge : edges)
                sum += 40 * saturate((x + 0.5 - edge) / (softness + 1) + 0.5);
            return static_cast<int>(std::lround(sum));
        };
        INFO("case " << i);
        const Profile profile =
            profile_of(painted_texture({256, 1}, [&](int x, int) { return grey8(code(x)); }));
        const std::vector<Band> bands = profile.bands();
        REQUIRE(std::ssize(bands) == count);
        for (size_t edge = 0; edge < edges.size(); ++edge)
            CHECK(bands[edge].to_degrees ==
                  Approx(degrees_at_u(edges[edge] / 256.0)).margin(softness == 0 ? 0.01 : 0.7));
        CHECK(profile.is_monotonic());
    }
}

TEST_CASE("a gradient of any slope or length has no bands") {
    for (const int width : {16, 64, 256, 2048})
        for (const int range : {0, 4, 12, 60, 255})
            for (const std::string_view model : {"half-lambert-ramp", "lambert-ramp"}) {
                INFO(width << " texels over " << range << " codes, " << model);
                CHECK(profile_of(grey_strip([&](int x) { return x * range / (width - 1); }, width),
                                 model)
                          .bands()
                          .empty());
            }
    CHECK(profile_of(grey_strip([](int x) { return 128 * x; }, 3)).bands().size() == 3);
}

TEST_CASE("the terminator is the shadow's edge, not the highlight's") {
    const auto hair = [](int x) { return x < 112 ? 40 : x < 240 ? 110 : 255; };
    CHECK(profile_of(grey_strip(hair)).terminator_degrees().value_or(0) ==
          Approx(degrees_at_u(112.0 / 256)));
    const auto sloped = [](int x) { return x / 2 + (x < 96 ? 0 : 120); };
    CHECK(profile_of(grey_strip(sloped)).terminator_degrees().value_or(0) ==
          Approx(degrees_at_u(96.0 / 256)));
    CHECK_FALSE(profile_of(grey_strip([](int x) { return 255 - x; })).terminator_degrees());
}

TEST_CASE("a dip is reported with its depth, and noise is not") {
    const auto dipping = [](int depth) {
        return profile_of(grey_strip([&](int x) {
            return x < 64 ? 200 : x < 128 ? 200 - depth : 250;
        }));
    };
    CHECK(dipping(2).is_monotonic());
    const std::vector<Dip> dips = dipping(8).dips();
    REQUIRE(dips.size() == 1);
    CHECK(dips[0].codes == 8);
    CHECK(dips[0].from_degrees == Approx(120));
    CHECK(profile_of(grey_strip([](int x) { return 255 - x; })).rise() < -0.5);
}

TEST_CASE("linear light in 8 bits has a visible step of one code") {
    const auto rising = [](int x) { return x; };
    CHECK(profile_of(grey_strip(rising), "half-lambert-ramp", false).largest_step(1).size ==
          Approx(flared_lightness(1.0 / 255) - flared_lightness(0)).margin(1e-4));
    CHECK(profile_of(grey_strip(rising)).largest_step(1).size < 0.005);
}

} // namespace rampkit::test
