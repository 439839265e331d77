#include "check/check.hpp"
#include "check/project/glob.hpp"
#include "support/ramps.hpp"

namespace rampkit::test {
namespace {

using CheckLines = std::vector<std::string>;

/// A folder of textures, checked in this process.
class Artwork : public Scratch {
public:
    void add(const std::string& name, const Texture& texture, const Values& meta = {}) const {
        write(name, unmarked_png(texture));
        write(name + ".meta", unity_meta(meta));
    }
    void use_model(std::string_view model, std::string_view more = {}) const {
        write("rampkit.yaml",
              fmt::format("textures:\n- files: '*.png'\n  model: {}\n{}", model, more));
    }
    [[nodiscard]] std::vector<Finding> findings(const std::string& name = "a.png") const {
        const CheckResult result = check_paths({path_text(*this / name)}, {});
        REQUIRE(result.errors.empty());
        return result.findings;
    }
    /// Such as "error wrap, warning alpha". Notes are left out.
    [[nodiscard]] std::string verdict(const std::string& name = "a.png") const {
        std::string text;
        for (const Finding& finding : findings(name))
            if (finding.severity != Severity::note)
                text += fmt::format("{}{} {}", text.empty() ? "" : ", ",
                                    name_of(severity_names, finding.severity), finding.rule);
        return text;
    }
    [[nodiscard]] std::string verdict_on(const Texture& texture, const Values& meta = {}) const {
        add("a.png", texture, meta);
        return verdict();
    }
    [[nodiscard]] std::string message() const { return findings().at(0).message; }
};

Texture greys_of(Size size, const std::function<int(int, int)>& code) {
    return painted(size, [&](int x, int y) {
        return Codes{code(x, y), code(x, y), code(x, y), 255};
    });
}

Texture flat_grey() {
    return greys_of({256, 4}, [](int, int) { return 128; });
}

/// Bands of red, green, blue and white in turn, each getting lighter to the right.
Texture atlas_of(int bands, int band_height) {
    return painted({256, bands * band_height}, [&](int x, int y) {
        const int band = y / band_height % 4;
        const auto channel = [&](int own) { return band == own || band == 3 ? 128 + x / 2 : 0; };
        return Codes{channel(0), channel(1), channel(2), 255};
    });
}

const Values repeating{{"wrapU", "0"}, {"wrapV", "0"}};

TEST_CASE("Repeat is an error on a dark-to-light ramp, and nothing where the ends are equal") {
    const Artwork art;
    CHECK(art.verdict_on(grey_ramp(), repeating) == "error wrap");
    CHECK_CONTAINS(art.message(), "a dark dot shows where the light hits");
    CHECK_CONTAINS(art.message(), "assumed");
    CHECK(art.findings()[0].place.line == 12);
    CHECK(art.verdict_on(greys_of({256, 4}, [](int x, int) { return 60 + std::min(x, 255 - x); }),
                         repeating)
              .empty());
    CHECK(art.verdict_on(grey_ramp(), {{"wrapU", "2"}, {"wrapV", "0"}}).empty());
}

TEST_CASE("an inset lookup, or the shader's own sampler, makes Repeat harmless") {
    const Artwork art;
    art.use_model("own.model.yaml");
    art.write("own.model.yaml", "u: 0.5 + 0.49 * ndotl\nv: 0.5\ncolor: ramp\n");
    CHECK(art.verdict_on(grey_ramp(), repeating).empty());
    art.write("own.model.yaml", "u: ndotl\nv: 0.5\ncolor: ramp\nsampler: {wrap: clamp}\n");
    CHECK(art.verdict().empty());
    art.write("own.model.yaml", "u: ndotl\nv: 0.5\ncolor: ramp\n");
    CHECK(art.verdict() == "error wrap");
}

TEST_CASE("each axis is judged apart") {
    const Artwork art;
    const Texture by_view = greys_of({256, 256}, [](int, int y) { return 255 - y; });
    art.use_model("fake-brdf-clamped");
    CHECK(art.verdict_on(by_view, {{"wrapV", "0"}}) == "error wrap");
    CHECK(art.verdict_on(by_view, {{"wrapU", "0"}}).empty());
}

TEST_CASE("a wrong sRGB flag is an error only with a known model, and nothing in a gamma project") {
    const Artwork art;
    CHECK(art.verdict_on(flat_grey(), {{"sRGBTexture", "0"}}) == "warning color-space");
    CHECK_CONTAINS(art.message(), "#808080 shows as #bcbcbc");
    CHECK_FALSE(art.findings()[0].fixable);
    art.use_model("half-lambert-ramp");
    CHECK(art.verdict() == "error color-space");
    art.use_model("lightwarp");
    CHECK(art.verdict().empty());
    CHECK(art.verdict_on(flat_grey()) == "error color-space");
    art.write("ProjectSettings/ProjectSettings.asset",
              "%YAML 1.1\n--- !u!129 &1\nPlayerSettings:\n  m_ActiveColorSpace: 0\n");
    CHECK(art.verdict().empty());
}

TEST_CASE("mipmaps, compression and resizing harm an atlas, and not a plain ramp") {
    const Artwork art;
    const Values defaults{{"enableMipMap", "1"}, {"textureCompression", "1"}, {"nPOTScale", "1"}};
    CHECK(art.verdict_on(flat_grey(), defaults).empty());
    CHECK(art.verdict_on(grey_ramp(), defaults).empty());
    CHECK(art.verdict_on(greys_of({255, 8}, [](int x, int) { return x; }), defaults).empty());
    art.use_model("atlas-ramp");
    CHECK(art.verdict_on(atlas_of(4, 1), {{"textureCompression", "1"}}) == "error compression");
    CHECK(art.verdict_on(atlas_of(4, 4), {{"textureCompression", "1"}}).empty());
    CHECK(art.verdict_on(atlas_of(10, 2), {{"enableMipMap", "1"}}) == "error mipmaps");
    CHECK(art.verdict_on(atlas_of(10, 2), {{"nPOTScale", "1"}}) == "error resize");
    CHECK_CONTAINS(art.message(), "256x16");
}

TEST_CASE("compression is judged after resizing") {
    // BC1 has no middle grey between black and white, but four texels come close to its thirds.
    const Artwork art;
    art.use_model("half-lambert-ramp");
    CHECK(art.verdict_on(greys_of({3, 1}, [](int x, int) { return x * 128; }),
                         {{"textureCompression", "1"}, {"nPOTScale", "1"}}) ==
          "warning compression, warning resize");
    CHECK_CONTAINS(art.must("rampkit check --fix"), "no findings");
}

TEST_CASE("a codec that rampkit has not is labelled as an estimate") {
    const Artwork art;
    art.add("a.png", atlas_of(4, 1), {{"textureFormat", "47"}});
    CHECK_CONTAINS(art.message(), "estimated");
}

TEST_CASE("only an active platform override is simulated, and only it is mended") {
    const Artwork art;
    art.add("a.png", greys_of({256, 4}, [](int x, int) { return x < 128 ? 40 : 255; }));
    art.use_model("half-lambert-ramp");
    const std::string small = "maxTextureSize: 32\ntextureCompression: 0\noverridden: ";
    art.write("a.png.meta", with_platform(unity_meta(), "Android", small + "0"));
    CHECK(art.verdict().empty());
    const std::string meta =
        with_platform(unity_meta({{"nPOTScale", "1"}}), "Android", small + "1");
    art.write("a.png.meta", meta);
    CHECK_CONTAINS(art.message(), "32x1 on Android");
    art.must("rampkit check --fix");
    CHECK(changed_lines(meta, art.read("a.png.meta")) == CheckLines{"maxTextureSize: 2048"});
}

TEST_CASE("bilinear filtering softens the steps of a tiny toon ramp") {
    const Artwork art;
    const Texture steps = greys_of({3, 1}, [](int x, int) { return x * 128; });
    CHECK(art.verdict_on(steps, {{"filterMode", "0"}}).empty());
    art.use_model("three-toon");
    CHECK(art.verdict_on(steps, {{"sRGBTexture", "0"}}) == "error filter");
    CHECK(art.verdict_on(steps, {{"sRGBTexture", "0"}, {"filterMode", "0"}}).empty());
}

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

TEST_CASE("colour under zero alpha counts, until the import repaints it") {
    const Artwork art;
    const Texture skin = painted({256, 1}, [](int x, int) {
        return Codes{x, x / 2, x / 2, x < 97 ? 0 : 255};
    });
    CHECK(art.verdict_on(skin).empty());
    art.use_model("half-lambert-ramp");
    CHECK(art.verdict_on(skin, {{"alphaIsTransparency", "1"}}) == "error alpha");
    art.use_model("mask.model.yaml");
    art.write("mask.model.yaml", "u: 0.5 * ndotl + 0.5\nv: 0\ncolor: ramp * ramp.a\n");
    CHECK(art.verdict_on(skin, {{"alphaUsage", "0"}}) == "error alpha");
    CHECK(art.verdict_on(grey_ramp()) == "warning alpha");
}

TEST_CASE("a gAMA chunk is reported where it changes the numbers") {
    const Artwork art;
    const auto with_chunks = [&](const CheckLines& chunks) {
        art.write("a.png", unmarked_png(flat_grey(), chunks));
        return art.verdict();
    };
    const std::string linear("gAMA\0\x01\x86\xA0", 8);
    CHECK(with_chunks({std::string("gAMA\0\0\xB1\x8F", 8)}).empty());
    CHECK(with_chunks({std::string("sRGB\0", 5), linear}).empty());
    CHECK(with_chunks({linear}) == "warning color-space");
    CHECK_CONTAINS(art.message(), "#bababa");
    art.use_model("half-lambert-ramp");
    art.write("a.png.meta", unity_meta());
    CHECK(art.verdict() == "error color-space");
    art.write("a.png.meta", unity_meta({{"ignorePngGamma", "1"}}));
    CHECK(art.verdict().empty());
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

TEST_CASE("an import that cuts a deep texture to 8 bits is found") {
    const Artwork art;
    art.write("a.yaml",
              "formula: u * 0.01\nmodel: bright.model.yaml\nencoding: linear\ndepth: 16\n");
    art.write("bright.model.yaml", "u: 0.5 * ndotl + 0.5\nv: 0\ncolor: 100 * ramp\n");
    art.must("rampkit bake a.yaml --engine godot3");
    CHECK(art.verdict() == "error compression");
    CHECK_FALSE(art.findings().at(0).fixable);
    art.write("a.png.meta", unity_meta({{"sRGBTexture", "0"}, {"textureFormat", "4"}}));
    CHECK(art.verdict() == "error compression");
    art.must("rampkit check --fix");
    CHECK(art.verdict().empty());
}

TEST_CASE("a texture whose mark was stripped is still read as its preset says") {
    const Artwork art;
    art.write("rampkit.yaml", "presets: a.yaml\nengine: unity\n");
    art.write("a.yaml", "model: lightwarp\ngradient: [navy, gray]\n");
    art.must("rampkit bake");
    art.write("a.png", unmarked_png(art.texture("a.png")));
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

TEST_CASE("Godot 4's sampler is unknown until the shader is named, and is then mended there") {
    const Artwork art;
    art.write("a.png", unmarked_png(grey_ramp()));
    const std::string import = godot4_import({{"detect_3d/compress_to", "1"}});
    art.write("a.png.import", import);
    CHECK_CONTAINS(art.must("rampkit check a.png --fail-on warning"), "3 import settings unknown");
    art.write("a.gdshader", "shader_type spatial;\r\nuniform sampler2D lut; // mine\r\n");
    art.use_model("half-lambert-ramp", "  shader: {file: a.gdshader, uniform: lut}\n");
    CHECK(art.verdict() == "error wrap, error color-space");
    CHECK_CONTAINS(art.must("rampkit check --fix"), "no findings");
    CHECK(art.read("a.gdshader") == "shader_type spatial;\r\nuniform sampler2D lut : "
                                    "repeat_disable, source_color; // mine\r\n");
    CHECK(changed_lines(import, art.read("a.png.import")) == CheckLines{"detect_3d/compress_to=0"});
}

TEST_CASE("what Godot 3 will do at the first use in 3D is a warning") {
    const Artwork art;
    art.write("a.png", unmarked_png(grey_ramp()));
    art.write("a.png.import", godot3_import({{"detect_3d", "true"}}));
    CHECK(art.verdict() == "warning wrap");
    art.must("rampkit check a.png --fix");
    CHECK(art.read("a.png.import") == godot3_import());
}

TEST_CASE("every built-in preset passes as baked") {
    const Scratch scratch;
    for (const std::string engine : {"unity", "godot3", "godot4"})
        scratch.must(
            fmt::format("rampkit bake $(rampkit list presets | cut -d' ' -f1) --engine {0} -o {0} "
                        "&& rampkit check {0} --fail-on warning",
                        engine));
}

TEST_CASE("check --fix mends what does harm, once, and no file that was picked by guess") {
    const Artwork art;
    Values meta = repeating;
    meta.insert({{"enableMipMap", "1"}, {"sRGBTexture", "0"}});
    art.add("skin_ramp.png", grey_ramp(), meta);
    CHECK(art.run("rampkit check --fix").exit == 1);
    CHECK(art.read("skin_ramp.png.meta") == unity_meta(meta));
    CHECK_CONTAINS(art.must("rampkit check skin_ramp.png --fix"), "fixed 1");
    const std::string mended = art.read("skin_ramp.png.meta");
    CHECK(changed_lines(unity_meta(meta), mended) == CheckLines{"wrapU: 1", "wrapV: 1"});
    CHECK(art.run("rampkit check skin_ramp.png --fix --fail-on warning").exit == 1);
    CHECK(art.read("skin_ramp.png.meta") == mended);
}

TEST_CASE("a folder gives its marked textures and plain ramps, and no tiling texture") {
    const Artwork art;
    Random random(4);
    std::vector<int> noise(size_t{64} * 64);
    std::ranges::generate(noise, [&] { return random.integer(90, 160); });
    art.add("ramp_concrete.png",
            greys_of({64, 64}, [&](int x, int y) { return noise.at(size_t{64} * y + x); }),
            repeating);
    art.add("ramp_waves.png",
            greys_of({64, 64},
                     [](int x, int y) {
                         return static_cast<int>(128 +
                                                 90 * std::sin(x * 0.098) * std::sin(y * 0.098));
                     }),
            repeating);
    art.add("trampoline.png", grey_ramp(), repeating);
    art.add("ToonRamp.png", grey_ramp());
    art.write("hero.png", "version https://git-lfs.github.com/spec/v1\noid sha256:0\nsize 1\n");
    art.must("for f in png tga tif exr dds ktx2 vtf; do rampkit bake gold --size 128 -o baked.$f; "
             "done && "
             "rampkit preview gold --size 32 -o ramp_preview.png");
    const std::string summary = art.must("rampkit check .");
    CHECK_CONTAINS(summary, "checked 8 textures");
    CHECK_CONTAINS(summary, "skipped 5 other pictures (1 LFS pointer)");
    CHECK_CONTAINS(art.run("rampkit check . --all --fix").out, "checked 13 textures");
    CHECK(art.read("ramp_concrete.png.meta") == unity_meta(repeating));
    art.write("rampkit.yaml", "textures: [{files: 'Toon*'}]\n");
    CHECK_CONTAINS(art.must("rampkit check"), "checked 1 texture:");
}

TEST_CASE("broken files are findings, and the others are still checked") {
    const Artwork art;
    const std::string png = unmarked_png(grey_ramp());
    art.write("ramps/1.png", png.substr(0, png.size() / 2));
    art.write("ramps/2.png", "version https://git-lfs.github.com/spec/v1\n");
    art.write("ramps/3.tga", "");
    art.add("ramps/4.png", grey_ramp(), {{"wrapU", "x"}});
    art.add("ramps/5.png", grey_ramp(), repeating);
    CHECK(art.verdict("ramps") ==
          "error unreadable, error lfs-pointer, error unreadable, error unreadable, error wrap");
}

TEST_CASE("a run that checks nothing, or misses a path, fails") {
    const Artwork art;
    CHECK_CONTAINS(art.refusal("rampkit check"), "no file was checked");
    art.add("a.png", grey_ramp());
    CHECK_CONTAINS(art.refusal("rampkit check a.png b.png"), "b.png");
    art.write("rampkit.yaml", "textures:\n- files: a.png\n  rules: {warp: error}\n");
    CHECK_CONTAINS(art.refusal("rampkit check"), "rampkit.yaml:3:11");
}

TEST_CASE("a baseline accepts old findings, from any folder, and not new ones") {
    const Artwork art;
    art.add("ramps/a.png", grey_ramp(), repeating);
    art.must("rampkit check --write-baseline old.json");
    CHECK_CONTAINS(art.must("cd ramps && rampkit check a.png --fix --baseline ../old.json"),
                   "1 in the baseline");
    CHECK(art.read("ramps/a.png.meta") == unity_meta(repeating));
    art.add("ramps/b.png", grey_ramp(), repeating);
    CHECK(art.run("rampkit check --baseline old.json").exit == 1);
    CHECK_CONTAINS(art.refusal("rampkit check --write-baseline ramps/a.png.meta"), "not replaced");
}

TEST_CASE("any file name stays text in every format") {
    const Artwork art;
    art.add("ramps/\"a' <b>&%41,\u00E9:\n::error\x01.png", grey_ramp(), repeating);
    art.add("ramps/z\xFF.png", grey_ramp(), repeating);
    art.write("read.py", R"(import base64, html.parser, io, json, subprocess, urllib.parse
import xml.etree.ElementTree
from PIL import Image
name = "ramps/\"a' <b>&%41,\u00E9:\n::error\x01.png"
def report(form):
    done = subprocess.run(["rampkit", "check", "--format", form, "--report", "a.html"], capture_output=True)
    assert done.returncode == 1, done
    return done.stdout
assert json.loads(report("json"))["findings"][0]["path"] == name
place = json.loads(report("sarif"))["runs"][0]["results"][0]["locations"][0]["physicalLocation"]
assert urllib.parse.unquote(place["artifactLocation"]["uri"]) == name + ".meta"
assert place["region"]["startLine"] == 12
suite = xml.etree.ElementTree.fromstring(report("junit"))[0]
assert suite.get("failures") == "2" and suite[0].get("name") == name.replace("\x01", "\ufffd")
lines = report("github").split(b"\n")
assert len(lines) == 4 and "%2541%2C\u00E9%3A%0A%3A%3Aerror".encode() in lines[0], lines
assert report("text").count(b"\n") == 5
class Page(html.parser.HTMLParser):
    text, balls = "", []
    def handle_data(self, data): self.text += data
    def handle_starttag(self, tag, attributes):
        if tag == "img":
            data = base64.b64decode(dict(attributes)["src"].split(",")[1], validate=True)
            self.balls.append(Image.open(io.BytesIO(data)).tobytes())
page = Page()
page.feed(open("a.html", encoding="utf-8").read())
assert name.replace("\x01", "\ufffd") in page.text
assert len(page.balls) == 4 and page.balls[0] != page.balls[1]
)");
    art.must("/usr/bin/python3 read.py");
}

TEST_CASE("no real ramp raises an error, whatever the number of threads") {
    SKIP_UNLESS(fs::exists(corpus()), "the corpus is absent");
    const Scratch scratch;
    const std::string check = "rampkit check --all " + quote(corpus() / "ramps");
    const std::string report = scratch.must(check + " --threads 1");
    CHECK_CONTAINS(report, "checked 36 textures");
    CHECK_CONTAINS(report, "BRDF2.png: warning[wrap]");
    CHECK(scratch.must(check + " --threads 3") == report);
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

} // namespace
} // namespace rampkit::test
