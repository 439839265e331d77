// Textures among other people's files: presets, shaders, sidecars and rampkit.yaml.

#include "check/project/glob.hpp"
#include "cli/artwork.hpp"

namespace rampkit::test {

TEST_CASE("a texture whose mark was stripped is still read as its preset says") {
    const Artwork art;
    art.write("rampkit.yaml", "presets: a.yaml\nengine: unity\n");
    art.write("a.yaml", "model: lightwarp\ngradient: [navy, gray]\n");
    art.must("rampkit bake");
    art.write("a.png", unmarked_png(art.texture("a.png")));
    CHECK(art.verdict().empty());
}

TEST_CASE("a project's textures are baked, and compared with their presets, from any folder") {
    const Artwork art;
    art.write("rampkit.yaml", "presets: Art\noutput: Assets/Ramps\nengine: unity\n");
    art.write("Art/a.yaml", "gradient: [black, white]\n");
    CHECK(art.verdict("") == "error stale");
    art.must("cd Art && rampkit bake");
    CHECK(art.has("Assets/Ramps/a.png.meta"));
    art.write("Assets/Ramps/a.png", unmarked_png(art.texture("Assets/Ramps/a.png")));
    CHECK_CONTAINS(art.must("cd Art && rampkit check"), "checked 1 texture: no findings");
    art.write("Art/a.yaml", "gradient: [navy, white]\n");
    CHECK(art.verdict("Assets") == "error stale");
    art.write("Art/a.yaml", "gradient: [navy, white\n");
    CHECK_CONTAINS(art.verdict(""), "error unreadable");
}

TEST_CASE("a mark leads back to the preset, its variant and its flags") {
    const Artwork art;
    const std::string preset =
        "vars: {c: red}\nvariants: {x: {c: maroon}}\ngradient: [$c, white]\n";
    art.write("in/a.yaml", preset);
    art.must("rampkit bake in/a.yaml --size 64 -o out/a.png");
    CHECK(art.verdict("out").empty());
    art.write("in/a.yaml", replace_all(preset, "maroon", "navy"));
    CHECK(art.verdict("out") == "error stale");
    fs::remove(art / "in/a.yaml");
    CHECK(art.verdict("out").empty());
}

TEST_CASE("globs match by folder and by name") {
    CHECK(matches_glob("Assets/**/*_ramp.png", "Assets/a_ramp.png"));
    CHECK(matches_glob("Assets/**/*_ramp.png", "Assets/x/y/a_Ramp.PNG"));
    CHECK(matches_glob("./Assets/", "Assets/x/a.png"));
    CHECK(matches_glob("a?c*.png", "abc.png"));
    CHECK_FALSE(matches_glob("*.png", "Assets/a.png"));
    CHECK_FALSE(matches_glob("Assets/*.png", "Assets2/a.png"));
    CHECK_FALSE(matches_glob("*a*a*a*a*a*a*a*a*b", std::string(200, 'a')));
}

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

TEST_CASE("an entry that matches no picture is a warning, in whichever folder is checked") {
    const Scratch scratch;
    const std::string entries = "textures:\n  - files: A/wax.png\n  - files: Typo/*.png\n";
    scratch.write("rampkit.yaml", entries);
    scratch.must("rampkit bake wax -o A/");
    for (const std::string check : {"rampkit check", "rampkit check A"}) {
        const Result result = scratch.run(check);
        CHECK(result.exit == 0);
        CHECK_CONTAINS(result.err, "rampkit.yaml:3:12: these files match no picture");
        CHECK_CONTAINS(result.out, "--> rampkit.yaml:3:12\nchecked 1 texture: 1 warning");
        CHECK(scratch.run(check + " --fail-on warning").exit == 1);
    }
    CHECK_CONTAINS(scratch.must("rampkit check --format github"),
                   "::warning file=rampkit.yaml,line=3,title=rampkit unmatched");
    CHECK_CONTAINS(scratch.run("rampkit check --format junit --fail-on warning").out,
                   "<failure type=\"unmatched\"");
    CHECK(scratch.run("rampkit check A/wax.png").err.empty());
    scratch.must("rampkit check --write-baseline b.json && "
                 "rampkit check --baseline b.json --fail-on warning");

    scratch.write("rampkit.yaml", entries + "rules: {unmatched: error}\n");
    CHECK(scratch.run("rampkit check").exit == 1);
    scratch.write("rampkit.yaml", entries + "    ignore: {unmatched: not painted yet}\n");
    scratch.must("rampkit check --fail-on warning");
    scratch.write("rampkit.yaml", "textures: [{files: [A/wax.png, Typo/*.png]}]\n");
    CHECK_CONTAINS(scratch.must("rampkit check --fail-on warning"), "note[unmatched]");
    scratch.write("rampkit.yaml", entries);
    scratch.must("rampkit bake wax -o Typo/ && rampkit check A --fail-on warning");
}

TEST_CASE("a broken preset's finding gives its line") {
    const Scratch scratch;
    scratch.write("rampkit.yaml", "presets: a.yaml\n");
    scratch.write("a.yaml", "size: 16\nversion: 7\ngradient: [red, blue]\n");
    CHECK_CONTAINS(scratch.run("rampkit check").out, "--> a.yaml:2:10");
}

TEST_CASE("a preset is analyzed in its own project's workflow, from any folder") {
    const Scratch scratch;
    scratch.write("game/rampkit.yaml", "workflow: gamma\n");
    scratch.write("game/a.yaml", "gradient: {ease: step, stops: [black, white]}\n");
    // Half of white is code 128 in the gamma workflow, and 188 in the linear one.
    CHECK_CONTAINS(scratch.must("rampkit analyze game/a.yaml --set albedo=0.5"), "#808080");
}

} // namespace rampkit::test
