#include "measure/reach.hpp"
#include "unit/measuring.hpp"

namespace rampkit::test {

TEST_CASE("reach is the area that a model's lookup covers") {
    const auto share = [](const Model& model, int side, SamplerState state = {}) {
        return Reach(model, {side, side}, state).share();
    };
    for (const int side : {256, 1500}) {
        CHECK(share(builtin_model("fake-brdf"), side) == Approx(0.5).margin(0.005));
        CHECK(share(builtin_model("fake-brdf-clamped"), side) == Approx(0.5).margin(0.005));
        CHECK(share(builtin_model("matcap"), side) == Approx(std::numbers::pi / 4).margin(0.015));
        CHECK(share(builtin_model("half-lambert-ramp"), side) == Approx(3.0 / side).epsilon(0.01));
    }
    CHECK(share(builtin_model("fake-brdf"), 256, {.filter = Filter::point}) ==
          Approx(0.5).margin(0.005));
    CHECK(share(lookup_model("0.8 * ndotv", "0.3 * ndotl + 0.5"), 256) ==
          Approx(0.8 * 0.6).margin(0.015));
    CHECK(share(lookup_model("0.5 * ndotl + 0.5", "shadow"), 64) == 1);
    CHECK(share(lookup_model("step(0, ndotl)", "ndotv"), 64) == 2.0 / 64);
    CHECK(Reach(lookup_model("20 * ndotl", "0"), {1024, 1}, {}).share() == 1);
    CHECK(Reach(atlas_model(5), {256, 10}, {}).share() == 1);

    const Reach upper(builtin_model("fake-brdf"), {64, 64}, {});
    CHECK(upper.reads(0, 0));
    CHECK_FALSE(upper.reads(0, 63));
}

TEST_CASE("a ramp's spare rows are not missed detail, but a vertical ramp read across is") {
    const Texture across = painted_texture({256, 256}, [](int x, int) { return grey8(x); });
    const Texture upright = painted_texture({4, 256}, [](int, int y) { return grey8(y); });
    CHECK(Reach(builtin_model("half-lambert-ramp"), across.size(), {}).missed_detail(across) == 0);
    CHECK(Reach(builtin_model("half-lambert-ramp"), upright.size(), {}).missed_detail(upright) ==
          0);
    const Reach bottom_row(builtin_model("three-toon"), upright.size(), {});
    CHECK(bottom_row.missed_detail(upright) > 0.9);
    CHECK(bottom_row.moves_in_u());
    CHECK_FALSE(bottom_row.moves_in_v());
}

} // namespace rampkit::test
