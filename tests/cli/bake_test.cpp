#include "support/support.hpp"
#include "texture/compare.hpp"

namespace rampkit::test {
namespace {

constexpr std::string_view plain_ramp = "gradient: [black, white]\n";

} // namespace

TEST_CASE("outputs go beside the preset, or where output or -o says") {
    const Scratch scratch;
    scratch.write("art/a.yaml", plain_ramp);
    scratch.write("art/deep/b.YAML", "gradient: [red]\noutput: ../c.png\n");
    scratch.write("art/deep/d.yml", "gradient: [$c]\nvariants: {x: {c: red}, y: {c: blue}}\n");
    scratch.must("rampkit bake art sketch -o out && rampkit bake art sketch");
    scratch.must("rampkit bake art/deep/d.yml --variant y -o one.png");
    for (const char* name : {"art/a.png", "art/c.png", "art/deep/d_x.png", "sketch.png",
                             "out/a.png", "out/c.png", "out/deep/d_y.png", "out/sketch.png"})
        CHECK(scratch.has(name));
    CHECK(codes_at(scratch.texture("one.png"), 0) == Codes{0, 0, 255, 255});
}

TEST_CASE("a folder's foreign YAML is skipped, and a bad preset stops no other") {
    const Scratch scratch;
    scratch.write("p/good.yaml", plain_ramp);
    scratch.write("p/typo.yaml", "gradeint: [black, white]\n");
    scratch.write("p/broken.yaml", "gradient: [#fff, #000]\n");
    scratch.write("p/environment.yml", "name: x\nchannels: [a]\ndependencies: [b]\n");
    scratch.write("p/chart.yaml", "image: {{ .Values.x }\nscript: y\n");
    const Result result = scratch.run("rampkit bake p");
    CHECK(result.exit == 2);
    CHECK_CONTAINS(result.out, "3 textures: 1 written, 2 failed; skipped 2 other YAML files");
    CHECK_CONTAINS(result.err,
                   "p/typo.yaml:1:1: unknown key 'gradeint'\n  did you mean 'gradient'?");
    CHECK(scratch.has("p/good.png"));
}

TEST_CASE("check finds missing and stale outputs, and writes nothing") {
    const Scratch scratch;
    scratch.write("a.yaml", plain_ramp);
    CHECK(scratch.run("rampkit bake a.yaml --check").exit == 1);
    CHECK_FALSE(scratch.has("a.png"));
    scratch.must("rampkit bake a.yaml && rampkit bake a.yaml --check");
    scratch.write("a.yaml", "gradient: [black, red]\n");
    const Result result = scratch.run("rampkit bake a.yaml --check");
    CHECK(result.exit == 1);
    CHECK_CONTAINS(result.out, "a.png: stale: 1020 of its 1024 texels would change, by up to 255");
}

TEST_CASE("bad input names its place and cause, and leaves the earlier output whole") {
    const Scratch scratch;
    scratch.write("a.yaml", plain_ramp);
    scratch.must("rampkit bake a.yaml");
    const std::string before = scratch.read("a.png");
    for (const auto& [yaml, message] : std::map<std::string, std::string>{
             {"gradient: [red]\nszie: 4", "a.yaml:2:1: unknown key 'szie'\n  did you mean 'size'?"},
             {"gradient: [red, blu]", "a.yaml:1:17: 'blu' is not a colour\n  did you mean 'blue'?"},
             {"gradient:\n  - {at: 0, color: #c98a4b}", "a.yaml:2:20: YAML reads the colour"},
             {"image: gone.png", "a.yaml:1:8: there is no file 'gone.png'"},
             {"gradient: [red]\nmodel: x.model.yaml", "a.yaml:2:8: there is no file"},
             {"gradient: [red]\nsize: 0", "a.yaml:2:7: a size of 0x4 has no texels"},
             {"gradient: [red]\nsize: 16385", "a.yaml:2:7: a size of 16385x4 is past the limit"},
             {"formula: v\nsize: 8193", "a.yaml:2:7: a size of 8193x8193 is past the limit"},
             {"gradient: [red]\nformula: u", "a.yaml:2:1: 'formula' is a second source"},
             {"gradient: [red]\nversion: 2", "a.yaml:2:10: this rampkit reads version 1"},
             {"gradient: [{at: 50, color: red}]", "did you mean 50%"},
             {"gradient: []", "a.yaml:1:11: the gradient has no stops"},
             {"gradient: [[255, 128, 0]]", "a.yaml:1:13: the numbers of a colour run from 0 to 1"},
             {"", "a.yaml:1:1: a preset is a set of keys"}}) {
        scratch.write("a.yaml", yaml);
        CHECK_CONTAINS(scratch.refusal("rampkit bake a.yaml"), message);
        CHECK(scratch.read("a.png") == before);
    }
    CHECK_CONTAINS(scratch.refusal("rampkit bake gone.yaml"), "gone.yaml: cannot read the file");
    CHECK_CONTAINS(scratch.refusal("rampkit bake skech"), "did you mean 'sketch'?");
    CHECK_CONTAINS(scratch.refusal("rampkit bake sketch --depth half -o x.png"),
                   "--depth: a .png file cannot hold");
    CHECK_CONTAINS(scratch.refusal("rampkit bak"), "did you mean 'bake'?");
}

TEST_CASE("a file that rampkit cannot make again is replaced only by force") {
    const Scratch scratch;
    scratch.must(
        "rampkit preview sketch --size 8 -o preview.png && rampkit bake sketch -o edited.png");
    scratch.must(
        "convert -size 256x4 xc:red painted.png && mogrify -fill red -draw 'point 3,1' edited.png");
    scratch.write("notes.png", "not a picture");
    for (const auto& [name, reason] : std::map<std::string, std::string>{
             {"painted.png", "no rampkit mark; 1024 of its 1024 texels would change"},
             {"edited.png", "edited after rampkit wrote it; 1 of its 1024 texels"},
             {"preview.png", "it is a preview, not a texture"},
             {"notes.png", "not replaced"}}) {
        const std::string before = scratch.read(name);
        CHECK_CONTAINS(scratch.refusal("rampkit bake sketch -o " + name), reason);
        CHECK(scratch.read(name) == before);
        scratch.must("rampkit bake sketch --force -o " + name);
        CHECK(scratch.read(name) != before);
    }
}

TEST_CASE("a repacked file with the same pixels is left untouched") {
    const Scratch scratch;
    scratch.must("rampkit bake cel-3 && convert cel-3.png -strip PNG8:cel-3.png");
    const std::string repacked = scratch.read("cel-3.png");
    CHECK_CONTAINS(scratch.must("rampkit bake cel-3 --check && rampkit bake cel-3"),
                   "1 up to date");
    CHECK(scratch.read("cel-3.png") == repacked);
}

TEST_CASE("other programs read each format and depth, with colour under zero alpha") {
    const Scratch scratch;
    scratch.write("a.yaml", "size: 2x1\nencoding: data\ngradient: ['#33669900', '#ffffff']\n");
    for (const auto& [name, depth] : std::map<std::string, std::string>{{"8.png", "8"},
                                                                        {"16.png", "16"},
                                                                        {"8.tga", "8"},
                                                                        {"8.tif", "8"},
                                                                        {"16.tif", "16"},
                                                                        {"half.tif", "half"},
                                                                        {"float.tiff", "float"},
                                                                        {"half.exr", "half"},
                                                                        {"float.exr", "float"}}) {
        INFO(name);
        scratch.must(fmt::format("rampkit bake a.yaml --depth {} -o {}", depth, name));
        const Picture picture = read_picture(scratch / name);
        CHECK(name_of(depth_names, picture.texture.depth()) == depth);
        CHECK(codes_at(picture.texture, 0) == Codes{51, 102, 153, 0});
        REQUIRE(picture.mark);
        CHECK(picture.mark->hash == pixel_hash(picture.texture));
        CHECK_CONTAINS(scratch.must("oiiotool --no-autopremult " + name +
                                    " --ch R,G,B -d uint8 -o x.tif && convert x.tif txt:"),
                       "#336699");
    }
    for (const char* chunk : {"gAMA", "cHRM", "iCCP", "sRGB", "tIME"})
        CHECK(scratch.read("8.png").find(chunk) == std::string::npos);
}

TEST_CASE("pictures load alike however they were saved") {
    const Scratch scratch;
    scratch.must(
        "convert -size 9x5 'xc:#404040' -fill '#c0c0c0' -draw 'line 0,0 3,0' PNG24:clean.png");
    for (const char* saving :
         {"PNG8:x.png", "PNG32:x.png", "PNG48:x.png", "PNG64:x.png", "-interlace PNG PNG24:x.png",
          "-define png:color-type=0 -define png:bit-depth=16 x.png",
          "-define png:color-type=4 x.png", "-type Grayscale x.tif", "-type TrueColor x.bmp",
          "-type TrueColor -orient TopLeft x.tga",
          "-type TrueColor -flip -orient BottomLeft x.TGA"}) {
        INFO(saving);
        scratch.must(std::string("convert clean.png ") + saving);
        const std::string_view name =
            std::string_view(saving).substr(std::string_view(saving).rfind("x."));
        CHECK(same_pixels(scratch.texture(name), scratch.texture("clean.png")));
    }
    for (const char* form : {"PNG8:", "-define png:color-type=2 ", "-define png:color-type=0 "}) {
        scratch.must(fmt::format("convert clean.png -transparent '#c0c0c0' {}keyed.png", form));
        CHECK(codes_at(scratch.texture("keyed.png"), 0)[3] == 0);
        CHECK(codes_at(scratch.texture("keyed.png"), 8) == Codes{64, 64, 64, 255});
    }
}

TEST_CASE("an image source copies at its own size and averages light when it shrinks") {
    const Scratch scratch;
    scratch.must("convert -size 64x64 pattern:gray50 PNG24:checks.png && rampkit bake jade");
    scratch.write("copy.yaml", "image: jade.png\n");
    scratch.write("small.yaml", "image: checks.png\nsize: 4\ntexels: centers\n");
    scratch.write("jade.yaml", "image: jade.png\nsize: 8\n");
    scratch.must("rampkit bake copy.yaml small.yaml");
    CHECK(same_pixels(scratch.texture("copy.png"), scratch.texture("jade.png")));
    CHECK(codes_at(scratch.texture("small.png"), 2, 1)[0] == 188);
    CHECK_CONTAINS(scratch.refusal("rampkit bake jade.yaml --force"),
                   "overwrite a file that it reads");
}

TEST_CASE("a resampled ramp keeps its ends, and grows as a GPU filters it") {
    const Scratch scratch;
    scratch.must("rampkit bake 'linear-gradient(black, white)' --size 1024x1 -o long.png");
    scratch.must("convert xc:black xc:white +append PNG24:two.png");
    scratch.write("short.yaml", "image: long.png\nsize: 8\n");
    scratch.write("wide.yaml", "image: two.png\nsize: 4\n");
    scratch.must("rampkit bake short.yaml wide.yaml");
    CHECK(codes_at(scratch.texture("short.png"), 0)[0] == 0);
    CHECK(codes_at(scratch.texture("short.png"), 7)[0] == 255);
    CHECK(codes_at(scratch.texture("wide.png"), 1)[0] == std::lround(255 * encode_srgb(0.25)));
}

TEST_CASE("the bytes are the same at any thread count and on any instruction set") {
    const Scratch scratch;
    const auto make = [&](const std::string& folder, std::string_view target, int threads) {
        scratch.must(fmt::format(
            "export RAMPKIT_SIMD={0}; rampkit bake {1} -o {2}/ --threads {3} && "
            "rampkit bake iridescent --size 700 --depth float -o {2}/big.exr --threads {3} && "
            "rampkit preview {1} --size 24 -o {2}/sheet.png --threads {3}",
            target, quote(project_root() / "presets"), folder, threads));
    };
    make("first", "baseline", 1);
    for (const SimdTarget& target : simd_targets()) {
        make(std::string(target.name), target.name, 8);
        scratch.must("diff -r first " + std::string(target.name));
    }
}

TEST_CASE("a preset bakes alike however it was saved or typed") {
    const Scratch scratch;
    const std::string clean = "# skin\ngradient:\n  space: oklab\n  stops:\n    - {at: 0, color: "
                              "\"#a66\"}\n    - at: 0.5\n      color: white\n";
    scratch.write("a.yaml", clean);
    scratch.must("rampkit bake a.yaml");
    for (const std::string& saved :
         {replace_all(clean, "\n", "\r\n"), "\xEF\xBB\xBF" + clean,
          replace_all(clean, "\n", " \n\n"), replace_all(clean, "space: oklab", "Space: OKLab"),
          replace_all(clean, "0.5", "0,5")}) {
        scratch.write("a.yaml", saved);
        scratch.must("rampkit bake a.yaml --check");
    }
}

} // namespace rampkit::test
