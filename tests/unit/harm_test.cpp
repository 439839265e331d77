#include "measure/harm.hpp"
#include "unit/measuring.hpp"

namespace rampkit::test {
namespace {

/// With a box-filtered chain.
Sampler mipmapped_sampler(Texture texture) {
    std::vector<Sampler::Level> levels{std::make_shared<const Texture>(std::move(texture))};
    while (levels.back()->size().texels() > 1) {
        const Texture& above = *levels.back();
        const Size size{std::max(above.width() / 2, 1), std::max(above.height() / 2, 1)};
        levels.push_back(std::make_shared<const Texture>(painted_texture(size, [&](int x, int y) {
            Rgb8 sum{};
            for (int i = 0; i < 4; ++i)
                for (size_t c = 0; c < 3; ++c)
                    sum[c] += codes_at(above, std::min(2 * x + i % 2, above.width() - 1),
                                       std::min(2 * y + i / 2, above.height() - 1))[c];
            return Rgb8{(sum[0] + 2) / 4, (sum[1] + 2) / 4, (sum[2] + 2) / 4};
        })));
    }
    return {levels, {.decode_srgb = true}};
}

Harm harm_under(const Model& model, const Sampler& intended, const Sampler& actual) {
    return measure_harm(row_shadings(model, Workflow::linear), intended, actual);
}

Harm ramp_harm(const Sampler& intended, const Sampler& actual) {
    return harm_under(builtin_model("half-lambert-ramp"), intended, actual);
}

} // namespace

TEST_CASE("the harm between two flat greys is their distance in Oklab, with flare") {
    Random random(1);
    for (int i = 0; i < 20; ++i) {
        const int a = random.integer(0, 255);
        const int b = random.integer(0, 255);
        const Harm harm = ramp_harm(sampler_over(grey_strip([&](int) { return a; })),
                                    sampler_over(grey_strip([&](int) { return b; })));
        const double lighter =
            flared_lightness(decode_srgb(b / 255.0)) - flared_lightness(decode_srgb(a / 255.0));
        CHECK(harm.amount == Approx(std::abs(lighter)).margin(1e-4));
        CHECK(harm.lightening() == Approx(lighter).margin(1e-4));
    }
}

TEST_CASE("harm below a floor is none, and harm above it is unchanged") {
    const std::vector<Shading> rows =
        row_shadings(builtin_model("half-lambert-ramp"), Workflow::linear);
    const Sampler before = sampler_over(grey_strip([](int) { return 128; }));
    const Sampler after = sampler_over(grey_strip([](int) { return 138; }));
    const double amount = measure_harm(rows, before, after).amount;
    CHECK(measure_harm(rows, before, after, amount).amount == amount);
    CHECK(measure_harm(rows, before, after, amount + 1e-3).amount == 0);
}

TEST_CASE("Repeat harms a ramp at its ends, unless they are equal") {
    const SamplerState repeat{.wrap_u = Wrap::repeat, .decode_srgb = true};
    const auto rising = [](int x) { return x; };
    const Harm dot =
        ramp_harm(sampler_over(grey_strip(rising)), sampler_over(grey_strip(rising), repeat));
    CHECK(dot.amount == Approx(flared_lightness(0.5) - flared_lightness(0)).margin(0.005));
    CHECK(dot.where() == "opposite the light");

    const auto peaked = [](int x) { return 2 * std::min(x, 255 - x); };
    CHECK(ramp_harm(sampler_over(grey_strip(peaked)), sampler_over(grey_strip(peaked), repeat))
              .amount == 0);
}

TEST_CASE("Repeat in v leaves a dot that faces the viewer") {
    const auto rows = [] {
        return painted_texture({256, 256}, [](int, int y) { return grey8(255 - y); });
    };
    const Harm harm =
        harm_under(builtin_model("fake-brdf"), sampler_over(rows()),
                   sampler_over(rows(), {.wrap_v = Wrap::repeat, .decode_srgb = true}));
    CHECK(harm.amount == Approx(flared_lightness(1) - flared_lightness(0.5)).margin(0.005));
    CHECK_CONTAINS(harm.where(), "facing the viewer");
}

TEST_CASE("anti-aliasing an edge is no harm, but moving or smearing it is") {
    Random random(2);
    for (int i = 0; i < 12; ++i) {
        const int edge = random.integer(60, 196);
        const int dark = random.integer(0, 120);
        const auto cel = [&](int at) {
            return grey_strip([&](int x) { return x < at ? dark : 255; });
        };
        INFO("edge at " << edge << ", from " << dark);
        const Sampler intended = sampler_over(cel(edge));
        CHECK(ramp_harm(intended, mipmapped_sampler(cel(edge))).amount < 1e-3);
        CHECK(ramp_harm(intended,
                        sampler_over(cel(edge), {.filter = Filter::point, .decode_srgb = true}))
                  .amount < 1e-3);
        CHECK(ramp_harm(intended, sampler_over(cel(edge + 1))).amount < 1e-3);
        const Harm moved = ramp_harm(intended, sampler_over(cel(edge + 6)));
        CHECK(moved.is_glaring());
        CHECK(moved.light_degrees() == Approx(degrees_at_u((edge + 3) / 256.0)).margin(2));
    }
    const auto tiny = [] { return grey_strip([](int x) { return 128 * x; }, 3); };
    CHECK(ramp_harm(sampler_over(tiny(), {.filter = Filter::point, .decode_srgb = true}),
                    sampler_over(tiny()))
              .is_glaring());
}

TEST_CASE("mipmaps do no visible harm to a thin line or a stepped 2D lookup") {
    const auto inked = [] { return grey_strip([](int x) { return x / 3 == 43 ? 0 : 230; }); };
    CHECK_FALSE(ramp_harm(sampler_over(inked()), mipmapped_sampler(inked())).is_visible());
    const auto stepped = [] {
        return painted_texture({256, 256}, [](int x, int y) {
            return grey8(y > 100 ? 250 : x < 131 ? 60 : 180);
        });
    };
    CHECK_FALSE(harm_under(builtin_model("fake-brdf"), sampler_over(stepped()),
                           mipmapped_sampler(stepped()))
                    .is_visible());
}

TEST_CASE("a mip level that shows only in the outline's pixels is no harm") {
    const auto rings = [] {
        return painted_texture({256, 256}, [](int, int y) { return grey8(y >= 128 ? 0 : 220); });
    };
    CHECK_FALSE(
        harm_under(builtin_model("fake-brdf"), sampler_over(rings()), mipmapped_sampler(rings()))
            .is_visible());
}

TEST_CASE("harm is measured over every row of an atlas") {
    const auto atlas = [](int changed) {
        return painted_texture({256, 20}, [&](int x, int y) {
            return Rgb8{x, y / 2 % 2 * 200, y / 2 == changed ? 255 : 0};
        });
    };
    for (const int row : {0, 6, 9})
        CHECK(harm_under(atlas_model(10), sampler_over(atlas(-1)), sampler_over(atlas(row))).row ==
              row);
    CHECK(harm_under(atlas_model(10), sampler_over(atlas(-1)), mipmapped_sampler(atlas(-1)))
              .is_glaring());
}

TEST_CASE("a small spot is found wherever a 2D model reads it, and nowhere else") {
    Random random(3);
    const auto spotted = [](int left, int top) {
        return sampler_over(painted_texture({256, 256}, [&](int x, int y) {
            return grey8(x >= left && x < left + 6 && y >= top && y < top + 6 ? 255 : 100);
        }));
    };
    const Sampler plain = spotted(-9, -9);
    for (int i = 0; i < 6; ++i) {
        const int x = random.integer(50, 200);
        const int y = random.integer(50, 90);
        INFO(x << ", " << y);
        CHECK(harm_under(builtin_model("fake-brdf"), plain, spotted(x, y)).is_glaring());
        CHECK(harm_under(builtin_model("fake-brdf"), plain, spotted(x, y + 100)).amount == 0);
        CHECK(harm_under(builtin_model("matcap"), plain, spotted(x, y + 100)).is_glaring());
    }
    CHECK(harm_under(builtin_model("matcap"), plain, spotted(5, 5)).amount == 0);
    CHECK(harm_under(lookup_model("ndoth", "0.5 * ndotl + 0.5"), plain, spotted(250, 40))
              .is_glaring());
}

} // namespace rampkit::test
