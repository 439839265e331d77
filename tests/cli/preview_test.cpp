#include "support/support.hpp"
#include "texture/compare.hpp"

namespace rampkit::test {
namespace {

/// The middle of the ball, which faces the viewer.
Codes centre_of(const Scratch& scratch, const std::string& arguments) {
    scratch.must("rampkit preview --size 1 --samples 1 -o centre.png " + arguments);
    return codes_at(scratch.texture("centre.png"), 0);
}

} // namespace

TEST_CASE("the engines' lookups give their documented values") {
    const Scratch scratch;
    scratch.must("convert -size 4x4 'xc:#808080' PNG24:grey.png && convert -size 4x4 xc:blue "
                 "PNG24:blue.png");
    scratch.must("convert -size 32x16 xc:white 'xc:#c8c8c8' -append PNG24:toon.png");
    CHECK(centre_of(scratch, "grey.png")[0] == 128);
    CHECK(centre_of(scratch, "grey.png --encoding data")[0] == 188);
    CHECK(centre_of(scratch, "grey.png --model lightwarp --set albedo=#808080")[0] == 128);
    CHECK(centre_of(scratch, "blue.png --model three-toon") == Codes{0, 0, 0, 255});
    CHECK(centre_of(scratch, "toon.png --model mmd-toon --light 0,0,1")[0] == 255);
    CHECK(centre_of(scratch, "toon.png --model mmd-toon --light 0,0,-1")[0] == 200);
}

TEST_CASE("repeat puts a dot where the light hits") {
    const Scratch scratch;
    const std::string grey = "'linear-gradient(black, white)' --light 0,0,1 ";
    CHECK(centre_of(scratch, grey)[0] == 255);
    CHECK(centre_of(scratch, grey + "--wrap repeat")[0] == 188);
    CHECK(centre_of(scratch, grey + "--wrap repeat --workflow gamma")[0] == 128);
}

TEST_CASE("an atlas's rows come from the preset, the mark or the pixels") {
    const Scratch scratch;
    scratch.write("a.yaml", "rows: [[black, red], [black, lime], [black, blue]]\n");
    scratch.must("rampkit bake a.yaml && convert a.png -strip PNG24:bare.png");
    for (const std::string input : {"a.yaml", "a.png", "bare.png"})
        CHECK(centre_of(scratch, input + " --light 0,0,1 --set row=2") == Codes{0, 0, 255, 255});
}

TEST_CASE("a row that the atlas lacks is refused by every command") {
    const Scratch scratch;
    scratch.write("a.yaml", "rows: [[black, red], [black, lime], [black, blue]]\n");
    for (const std::string command : {"preview a.yaml", "analyze a.yaml", "diff a.yaml a.yaml",
                                      "view a.yaml", "shader a.yaml --for glsl"}) {
        scratch.must("rampkit " + command + " --set row=2");
        for (const std::string row : {"3", "-1"})
            CHECK_CONTAINS(scratch.refusal(fmt::format("rampkit {} --set row={}", command, row)),
                           "there is no row " + row + ": the texture has 3");
    }
    CHECK_CONTAINS(scratch.refusal("rampkit preview a.yaml --sweep row=2,3 -o s.png"), "no row 3");
    scratch.must("rampkit preview a.yaml --set row=5 --set rows=6 && "
                 "rampkit view a.yaml sketch --set row=2");
    scratch.write("rampkit.yaml", "textures: [{files: a.png, set: {row: 3}}]\n");
    CHECK_CONTAINS(scratch.refusal("rampkit bake a.yaml && rampkit check"), "rampkit.yaml:1:38");
}

TEST_CASE("a ramp that runs across its model's lookup comes with a note on how to turn it") {
    const Scratch scratch;
    const auto told = [&](const std::string& model, const std::string& along) {
        scratch.write(
            "a.yaml",
            fmt::format("model: {}\ngradient: {{along: {}, stops: [navy, white]}}", model, along));
        return scratch.must("rampkit bake a.yaml");
    };
    CHECK_CONTAINS(told("mmd-toon", "u"), "turn it with: gradient: {along: v");
    CHECK_CONTAINS(scratch.must("rampkit preview a.yaml"), "it shades flat");
    CHECK(told("mmd-toon", "v") == "wrote a.png\n");
    CHECK_CONTAINS(told("lightwarp", "v"), "turn it with: gradient: {along: u");
    CHECK(told("lightwarp", "u") == "wrote a.png\n");
    CHECK(told("half-lambert-ramp", "v") == "wrote a.png\n");
}

TEST_CASE("a baked texture previews just as its preset does") {
    const Scratch scratch;
    for (const std::string name : {"lightwarp", "jade", "mmd-toon"}) {
        scratch.must(fmt::format("rampkit bake {0} && rampkit preview {0} --size 32 -o a.png && "
                                 "rampkit preview {0}.png --size 32 -o b.png",
                                 name));
        CHECK(same_pixels(scratch.texture("a.png"), scratch.texture("b.png")));
    }
}

TEST_CASE("the ball's coverage is its area, and the rest is the background") {
    const Scratch scratch;
    scratch.must("rampkit preview --size 300 -o a.png && rampkit preview --size 16 --background "
                 "'#123456' -o b.png");
    const Texture ball = scratch.texture("a.png");
    double area = 0;
    for (int i = 0; i < 300 * 300; ++i)
        area += ball.texel(i % 300, i / 300)[3];
    CHECK(area == Approx(std::numbers::pi * 150 * 150).epsilon(1e-4));
    CHECK(codes_at(scratch.texture("b.png"), 0) == Codes{0x12, 0x34, 0x56, 255});
}

TEST_CASE("perspective agrees with a traced ray") {
    const Scratch scratch;
    scratch.write("m.model.yaml", "color: rgb(nx, nz, ndotv)\n");
    scratch.must(
        "rampkit preview --model m.model.yaml --camera-distance 2 --size 10 --samples 1 -o a.exr");
    // Pixel (8, 4) is at x = 0.7, y = 0.1, and the ball's edge is 30 degrees off the axis.
    const Vec3<double> ray = normalize<double>({0.7 / std::sqrt(3.0), 0.1 / std::sqrt(3.0), -1});
    const double facing = std::sqrt(4 * ray[2] * ray[2] - 3);
    const double distance = -2 * ray[2] - facing;
    const auto pixel = scratch.texture("a.exr").texel(8, 4);
    CHECK(pixel[0] == Approx(ray[0] * distance).margin(1e-3));
    CHECK(pixel[1] == Approx(2 + ray[2] * distance).margin(1e-3));
    CHECK(pixel[2] == Approx(facing).margin(1e-3));
}

TEST_CASE("a user's model takes parameters, and its faults have places") {
    const Scratch scratch;
    scratch.write("m.model.yaml", "params: {tint: 'rgb(255, 128, 0)', k: 1}\ncolor: tint * k\n");
    CHECK(centre_of(scratch, "--model m.model.yaml") == Codes{255, 128, 0, 255});
    CHECK(centre_of(scratch, "--model m.model.yaml --set tint=white --set k=1/2")[2] == 188);
    CHECK(centre_of(scratch, "--model m.model.yaml --set 'tint=rgb(200, 100, 50)'") ==
          Codes{200, 100, 50, 255});
    CHECK_CONTAINS(scratch.refusal("rampkit preview m.model.yaml"), "give it to --model");
    CHECK(centre_of(scratch, "--model m.model.yaml --set tint=102030") == Codes{16, 32, 48, 255});
    CHECK_CONTAINS(scratch.refusal("rampkit preview --model m.model.yaml --set tnit=red"),
                   "did you mean 'tint'?");
    for (const auto& [yaml, message] : std::map<std::string, std::string>{
             {"u: ndotl\ncolor: ramp * ndot", "m.model.yaml:2:15: unknown name 'ndot'"},
             {"u: ramp.r\ncolor: ramp", "m.model.yaml:1:4: a texture coordinate cannot depend"},
             {"params: {t: 808080}\ncolor: t", "a number or a colour"},
             {"color: ramp", "does not say where"},
             {"params: {ndotl: 1}\ncolor: 1", "m.model.yaml:1:10: 'ndotl' already has a meaning"},
             {"color: sqrt(ndotl)", "m.model.yaml:1:8: the model's colour is NaN"}}) {
        scratch.write("m.model.yaml", yaml);
        CHECK_CONTAINS(scratch.refusal("rampkit preview sketch --model m.model.yaml"), message);
    }
}

TEST_CASE("a sheet has a row per input and a column per value") {
    const Scratch scratch;
    const auto size_of = [&](const std::string& arguments) {
        scratch.must("rampkit preview --sheet --size 100 --model lambert-ramp -o s.png " +
                     arguments);
        return scratch.texture("s.png").size();
    };
    const Size small = size_of("wax --sweep scale=1,0.5");
    CHECK(size_of("wax gold --sweep scale=1,0.5,0.2") ==
          Size{small.width + 110, small.height + 110});
}

TEST_CASE("without -o the ball is drawn as text, in colour only on a terminal") {
    const Scratch scratch;
    const std::string piped = scratch.must("rampkit preview sketch --size 20");
    CHECK(std::ranges::count(piped, '\n') == 10);
    CHECK(piped.find('\x1b') == std::string::npos);
    const std::string on_terminal = "TERM=xterm script -qec 'rampkit preview sketch' /dev/null";
    CHECK_CONTAINS(scratch.must("NO_COLOR= " + on_terminal), "\x1b[38;2;");
    CHECK(scratch.must("NO_COLOR=1 " + on_terminal).find('\x1b') == std::string::npos);
}

TEST_CASE("the two classic presets are as described") {
    const Scratch scratch;
    scratch.must("rampkit bake sketch fake-brdf-corners");
    const Texture corners = scratch.texture("fake-brdf-corners.png");
    CHECK(codes_at(corners, 0, 255) == Codes{0, 0, 0, 255});
    CHECK(codes_at(corners, 255, 0) == Codes{255, 255, 255, 255});
    CHECK(codes_at(corners, 0, 0) == Codes{255, 0, 0, 255});
    CHECK(codes_at(corners, 255, 255) == Codes{0, 0, 255, 255});
    CHECK(codes_at(scratch.texture("sketch.png"), 128) == Codes{0x3c, 0x42, 0x50, 255});
    CHECK(std::ranges::count(scratch.must("rampkit list presets"), '\n') >= 24);
}

} // namespace rampkit::test
