// The rules about what a texture itself holds.

#include "cli/artwork.hpp"

namespace rampkit::test {

TEST_CASE("a ramp that runs across the lookup, or backwards, is misoriented") {
    const Artwork art;
    const Texture lit_on_top = greys_of({4, 256}, [](int, int y) { return 255 - y; });
    CHECK(art.verdict_on(lit_on_top).empty());
    CHECK(art.verdict_on(greys_of({256, 4}, [](int x, int) { return 255 - x; })) ==
          "warning orientation");
    art.use_model("row.model.yaml");
    art.write("row.model.yaml", "u: 0.5 * ndotl + 0.5\nv: 0\ncolor: ramp\n");
    CHECK(art.verdict_on(lit_on_top) == "warning orientation");
    art.use_model("mmd-toon");
    CHECK(
        art.verdict_on(greys_of({32, 32}, [](int, int y) { return y < 16 ? 255 : 200; })).empty());
    CHECK(art.verdict_on(greys_of({32, 32}, [](int, int y) { return y < 16 ? 200 : 255; })) ==
          "warning orientation");
}

TEST_CASE("unread channels and unread paint are reported") {
    const Artwork art;
    const Values data{{"sRGBTexture", "0"}, {"filterMode", "0"}};
    art.use_model("three-toon");
    CHECK(art.verdict_on(painted({4, 1},
                                 [](int x, int) {
                                     return Codes{85 * x, 85 * x, 255, 255};
                                 }),
                         data) == "warning unreachable");
    CHECK_CONTAINS(art.message(), "green and blue");
    CHECK(art.verdict_on(greys_of({4, 1}, [](int x, int) { return 85 * x; }), data).empty());
    art.use_model("half-lambert-ramp");
    CHECK(art.verdict_on(painted({64, 64}, [](int x, int y) {
        return Codes{4 * x, 255 - 4 * y, 0, 255};
    })) == "warning unreachable");
    art.use_model("fake-brdf");
    CHECK(art.verdict_on(painted({64, 64},
                                 [](int x, int y) {
                                     return Codes{4 * x, 4 * x, y < 40 ? 200 : 0, 255};
                                 }))
              .empty());
    CHECK(art.findings().at(0).rule == "unreachable");
}

TEST_CASE("linear light bands in 8 bits, and not in 16 or as sRGB") {
    const Artwork art;
    art.write("a.yaml", "formula: u\nencoding: linear\n");
    art.must("rampkit bake a.yaml");
    CHECK(art.verdict() == "warning banding");
    art.must("rampkit bake a.yaml --depth 16");
    CHECK(art.verdict().empty());
    art.must("rampkit bake a.yaml --encoding srgb");
    CHECK(art.verdict().empty());
}

TEST_CASE("a posterised gradient bands, and toon steps do not") {
    const Artwork art;
    CHECK(art.verdict_on(greys_of({256, 4}, [](int x, int) { return x / 16 * 17; })) ==
          "warning banding");
    art.use_model("half-lambert-ramp", "  ignore: {banding: on purpose}\n");
    CHECK(art.verdict().empty());
    art.use_model("half-lambert-ramp");
    CHECK(art.verdict_on(greys_of({256, 4}, [](int x, int) { return x / 64 * 85; })).empty());
}

TEST_CASE("a clipped glow is reported, and a stop at full red is not") {
    const Artwork art;
    CHECK(art.verdict_on(painted({256, 4}, [](int x, int) {
        return Codes{2 * x, x, x / 2, 255};
    })) == "warning clipping");
    CHECK(art.verdict_on(painted({256, 4},
                                 [](int x, int) {
                                     return Codes{2 * x, 2 * x - 255, 0, 255};
                                 }))
              .empty());
    art.write("b.yaml", "formula: u * rgb(2, 1, 0.5)\nclip: true\n");
    art.must("rampkit bake b.yaml && rampkit bake b.yaml -o b.exr");
    CHECK(art.verdict("b.png") == "warning clipping");
    CHECK(art.verdict("b.exr").empty());
}

TEST_CASE("a dip passes, unless monotonic is asked for") {
    const Artwork art;
    CHECK(
        art.verdict_on(greys_of({256, 4},
                                [](int x, int) { return x < 128 ? x : std::max(x - 40, 256 - x); }))
            .empty());
    art.use_model("half-lambert-ramp", "  rules: {monotonic: error}\n");
    CHECK(art.verdict() == "error monotonic");
    CHECK(art.verdict_on(grey_ramp()).empty());
}

TEST_CASE("a golden picture holds the ball to its look, however it was anti-aliased") {
    const Artwork art;
    const auto cel = [](int edge) {
        return greys_of({256, 4}, [edge](int x, int) { return x < edge ? 60 : 255; });
    };
    art.use_model("half-lambert-ramp", "  golden: tests/ball.png\n");
    CHECK(art.verdict_on(cel(128)) == "error golden");
    art.must("rampkit preview a.png --size 128 --samples 1 --background teal -o tests/ball.png");
    CHECK(art.verdict().empty());
    CHECK(art.verdict_on(cel(140)) == "error golden");
}

} // namespace rampkit::test
