// Textures among other people's files: shaders, sidecars and rampkit.yaml.

#include "support/support.hpp"

namespace rampkit::test {

TEST_CASE("a fix keeps the comments and line breaks among a Godot uniform's hints") {
    const Scratch scratch;
    scratch.must("rampkit bake 'linear-gradient(black, white)' --engine godot4 -o cel.png");
    scratch.must("rampkit bake lightwarp --engine godot4 -o warp.png");
    const auto fixed = [&](const std::string& texture, const std::string& hints) {
        scratch.write("rampkit.yaml",
                      "textures: [{files: " + texture + ", shader: {file: c.gdshader}}]\n");
        scratch.write("c.gdshader", "uniform sampler2D ramp" + hints);
        scratch.must("rampkit check --fix");
        return scratch.read("c.gdshader").substr(22);
    };
    CHECK(fixed("cel.png", " : source_color, // ask\n  repeat_enable;") ==
          " : source_color, // ask\n  repeat_disable;");
    CHECK(fixed("warp.png", " : source_color /* a */, repeat_disable;") ==
          " : /* a */ repeat_disable;");
    CHECK(fixed("warp.png", " : repeat_disable, // b\n source_color;") ==
          " : repeat_disable // b\n ;");
}

TEST_CASE("a preview follows the project, and so serves as its golden picture") {
    const Scratch scratch;
    scratch.write(
        "rampkit.yaml",
        "workflow: gamma\ntextures:\n"
        "  - {files: wax.png, model: lambert-ramp, set: {albedo: '#c88'}, golden: ball.png}\n");
    scratch.must(
        "rampkit bake wax && rampkit preview wax.png --size 64 -o ball.png && rampkit check");
}

TEST_CASE("an entry that matches no picture is named") {
    const Scratch scratch;
    scratch.write("rampkit.yaml", "textures:\n  - files: wax.png\n  - files: Typo/*.png\n");
    CHECK_CONTAINS(scratch.run("rampkit bake wax && rampkit check").err,
                   "rampkit.yaml:3:12: these files match no picture");
    CHECK(scratch.run("rampkit check wax.png").err.empty());
}

TEST_CASE("repeat along the view angle is a dot at the centre of the view") {
    const Scratch scratch;
    scratch.write("v.yaml",
                  "model: fake-brdf-clamped\ngradient: {along: v, stops: [black, white]}\n");
    scratch.must("rampkit bake v.yaml --engine unity && sed -i 's/wrapV: 1/wrapV: 0/' v.png.meta");
    CHECK_CONTAINS(scratch.run("rampkit check v.png").out,
                   "a dark dot shows at the centre of the view");
}

TEST_CASE("flat bands are an atlas to a model that reads rows") {
    const Scratch scratch;
    scratch.must("convert -size 256x4 xc:red xc:lime xc:blue xc:white -append PNG24:a.png");
    scratch.must("rampkit check a.png --model atlas-ramp --fail-on warning");
    scratch.must("rampkit preview a.png --model atlas-ramp --set row=2 --size 1 -o b.png");
    CHECK(codes_at(scratch.texture("b.png"), 0)[2] == 255);
}

TEST_CASE("Unity's single-channel type and cube shape are errors that a fix mends") {
    const Scratch scratch;
    scratch.must("rampkit bake wax --engine unity");
    const std::string clean = scratch.read("wax.png.meta");
    for (const std::string& meta : {replace_all(clean, "textureType: 0", "textureType: 10"),
                                    replace_all(clean, "textureShape: 1", "textureShape: 2")}) {
        scratch.write("wax.png.meta", meta);
        CHECK(scratch.run("rampkit check wax.png").exit == 1);
        scratch.must("rampkit check wax.png --fix");
        CHECK(scratch.read("wax.png.meta") == clean);
    }
}

TEST_CASE("a texture with its own model imports into a new folder") {
    const Scratch scratch;
    scratch.write("a.model.yaml", "u: 0.5 * ndotl + 0.5\ncolor: ramp\n");
    scratch.write("own.yaml", "model: a.model.yaml\ngradient: [red, blue]\n");
    scratch.must("rampkit bake own.yaml && rampkit import own.png -o new/own.yaml && rampkit bake "
                 "new --check");
}

} // namespace rampkit::test
