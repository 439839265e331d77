// Expected values come from Oklab's definition, from geometry, and from NVIDIA's FLIP tool.

#include "base/yaml.hpp"
#include "measure/flip.hpp"
#include "measure/harm.hpp"
#include "measure/profile.hpp"
#include "measure/reach.hpp"
#include "model/library.hpp"
#include "support/support.hpp"

namespace rampkit::test {
namespace {

using Rgb8 = std::array<int, 3>;

Rgb8 grey8(int code) {
    return {code, code, code};
}

Texture painted_texture(Size size, const std::function<Rgb8(int x, int y)>& paint) {
    Texture texture(size, Depth::u8, false);
    for (int y = 0; y < size.height; ++y)
        for (int x = 0; x < size.width; ++x)
            std::ranges::transform(paint(x, y), texture.row(y) + ptrdiff_t{3} * x, [](int code) {
                return static_cast<uint8_t>(std::clamp(code, 0, 255));
            });
    return texture;
}

Texture grey_strip(const std::function<int(int x)>& code, int width = 256) {
    return painted_texture({width, 4}, [&](int x, int) { return grey8(code(x)); });
}

Sampler sampler_over(Texture texture, SamplerState state = {.decode_srgb = true}) {
    return {{std::make_shared<const Texture>(std::move(texture))}, state};
}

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

/// A grey's Oklab lightness is the cube root of its light.
double flared_lightness(double light) {
    return std::cbrt(light + 0.01);
}

Model lookup_model(std::string_view u, std::string_view v) {
    return parse_model(parse_yaml(fmt::format("u: '{}'\nv: '{}'\ncolor: ramp\n", u, v), "test"),
                       "test");
}

Model atlas_model(int rows) {
    Model model = builtin_model("atlas-ramp");
    model.set_rows(rows);
    return model;
}

Profile profile_of(Texture texture, std::string_view model = "half-lambert-ramp",
                   bool srgb = true) {
    return measure_profile(Shading(builtin_model(model), Workflow::linear),
                           sampler_over(std::move(texture), {.decode_srgb = srgb}));
}

/// Where a half-Lambert lookup reads u.
double degrees_at_u(double u) {
    return std::acos(2 * u - 1) / degree;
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

TEST_CASE("a texture's kind comes from its pixels") {
    Random random(5);
    const auto layout = [](Size size, const std::function<int(int, int)>& code) {
        const Layout found =
            find_layout(painted_texture(size, [&](int x, int y) { return grey8(code(x, y)); }));
        return fmt::format("{} {}", name_of(texture_kind_names, found.kind), found.rows);
    };
    CHECK(layout({1, 1}, [](int, int) { return 9; }) == "flat 1");
    CHECK(layout({256, 256}, [](int x, int) { return x; }) == "1d 1");
    CHECK(layout({256, 16}, [&](int x, int) { return x + random.integer(-3, 3); }) == "1d 1");
    CHECK(layout({256, 16}, [](int x, int y) {
              return x < 128 ? 0 : x == 128 ? 100 + y : 255;
          }) == "1d 1");
    CHECK(layout({1, 64}, [](int, int y) { return 4 * y; }) == "1d-vertical 1");
    CHECK(layout({256, 20}, [](int x, int y) { return x * (y / 2 + 3) / 12; }) == "atlas 10");
    CHECK(layout({256, 20}, [](int x, int y) { return x * (std::max(y / 2, 3) + 3) / 12; }) ==
          "atlas 10");
    CHECK(layout({256, 20}, [](int x, int y) { return x * (y * 7 % 20 + 3) / 22; }) == "atlas 20");
    CHECK(layout({256, 256}, [](int x, int y) { return x * (y / 32 + 1) / 8; }) == "atlas 8");
    CHECK(layout({256, 16}, [](int x, int y) { return x * y / 15; }) == "2d 1");
    CHECK(layout({256, 256}, [](int x, int y) { return x / 2 + y / 16; }) == "2d 1");
    CHECK(layout({256, 256}, [](int x, int y) { return y < 156 ? x : 255; }) == "2d 1");
}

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
