#include "base/limits.hpp"
#include "engine/godot_uniform.hpp"
#include "engine/sidecar.hpp"
#include "sampler/compress.hpp"
#include "sampler/recolor.hpp"
#include "sampler/resample.hpp"
#include "sampler/simulate.hpp"
#include "support/ramps.hpp"
#include "texture/compare.hpp"

#include <set>

namespace rampkit::test {
namespace {

using SidecarLines = std::vector<std::string>;

std::vector<ImportCase> cases_in(const Engine& engine, const std::string& text,
                                 Size size = {256, 4}) {
    return engine.read({text, "a.meta", size});
}

std::string made_faithful(const Engine& engine, const std::string& text, Size size = {256, 4}) {
    return engine.edit({text, "a.meta", size}, {faithful_import({.decode_srgb = true})});
}

bool is_faithful(const std::vector<ImportCase>& cases, Size size) {
    const ImportSettings faithful = faithful_import({.decode_srgb = true});
    return std::ranges::all_of(cases, [&](const ImportCase& import) {
        const ImportSettings& settings = import.settings;
        return settings.resize->applied_to(size) == size &&
               std::ranges::none_of(
                   std::array{Aspect::wrap_u, Aspect::wrap_v, Aspect::filter, Aspect::mipmaps,
                              Aspect::compression, Aspect::srgb, Aspect::channels, Aspect::alpha},
                   [&](Aspect aspect) { return settings.differs(faithful, aspect); });
    });
}

TEST_CASE("Unity's -1 means Repeat and bilinear") {
    const ImportCase import =
        cases_in(unity_engine, unity_meta({{"wrapU", "-1"}, {"filterMode", "-1"}}))[0];
    CHECK(import.settings.wrap_u == Wrap::repeat);
    CHECK(import.settings.wrap_v == Wrap::clamp);
    CHECK(import.settings.filter == Filter::bilinear);
    CHECK(import.origin(Aspect::wrap_u).place.text() == "a.meta:12:12");
}

TEST_CASE("only an active platform override is a case of its own") {
    std::string meta = with_platform(unity_meta(), "Android", "maxTextureSize: 32\noverridden: 1");
    meta = with_platform(meta, "WebGL", "maxTextureSize: 16\noverridden: 0");
    const std::vector<ImportCase> cases = cases_in(unity_engine, meta);
    REQUIRE(cases.size() == 2);
    CHECK(cases[1].condition == "on Android");
    CHECK(cases[1].settings.resize->applied_to({256, 4}) == Size{32, 1});
    CHECK(cases[1].settings.is_estimate(Depth::u8));
}

TEST_CASE("Unity compresses no size that leaves a block partly empty") {
    const std::string meta = unity_meta({{"textureCompression", "1"}});
    CHECK(cases_in(unity_engine, meta, {255, 8})[0].settings.compression == Compression::none);
    CHECK(cases_in(unity_engine, meta, {256, 20})[0].settings.compression == Compression::bc);
}

TEST_CASE("an edit keeps line ends, a byte-order mark and every other line") {
    for (const std::string line_end : {"\n", "\r\n"}) {
        const auto saved = [&](const Values& values) {
            return "\xEF\xBB\xBF" + replace_all(unity_meta(values), "\n", line_end);
        };
        CHECK(made_faithful(unity_engine, saved({{"wrapU", "0"}, {"enableMipMap", "1"}})) ==
              saved({{"ignorePngGamma", "1"}}));
    }
}

TEST_CASE("an edit adds the keys that a sidecar lacks") {
    const std::string head = "fileFormatVersion: 2\r\nguid: 0123456789abcdef0123456789abcdef";
    for (const std::string rest : {"", "\r\n", "\r\nTextureImporter:\r\n  platformSettings: []\r\n",
                                   "\r\nTextureImporter:\r\n  serializedVersion: 2\r\n"}) {
        const std::string edited = made_faithful(unity_engine, head + rest, {4000, 4});
        INFO(edited);
        CHECK(edited.starts_with(head));
        CHECK(is_faithful(cases_in(unity_engine, edited, {4000, 4}), {4000, 4}));
        CHECK(std::ranges::count(edited, '\n') == std::ranges::count(edited, '\r'));
    }
    const std::string godot =
        made_faithful(godot3_engine, "[remap]\nimporter=\"texture\"\ntype=\"StreamTexture\"");
    CHECK(cases_in(godot3_engine, godot).size() == 1);
    CHECK_CONTAINS(godot, "\n[params]\n");
}

TEST_CASE("any mix of settings is mended by one edit, and a second changes nothing") {
    Random random(3);
    const auto any = [&](int lowest, int highest) {
        return std::to_string(random.integer(lowest, highest));
    };
    for (int i = 0; i < 200; ++i) {
        const Size size{random.integer(1, 5000), random.integer(1, 40)};
        const std::string meta = with_platform(
            unity_meta({{"wrapU", any(-1, 3)},
                        {"wrapV", any(-1, 3)},
                        {"filterMode", any(-1, 2)},
                        {"enableMipMap", any(0, 1)},
                        {"sRGBTexture", any(0, 1)},
                        {"nPOTScale", any(0, 3)},
                        {"alphaUsage", any(0, 2)},
                        {"textureType", any(0, 2)},
                        {"textureCompression", any(0, 3)}}),
            "Standalone",
            fmt::format(
                "maxTextureSize: {}\ntextureFormat: {}\ntextureCompression: 1\noverridden: {}",
                32 << random.integer(0, 8), any(-1, 30), any(0, 1)));
        const std::string edited = made_faithful(unity_engine, meta, size);
        INFO(edited);
        REQUIRE(is_faithful(cases_in(unity_engine, edited, size), size));
        REQUIRE(made_faithful(unity_engine, edited, size) == edited);
    }
}

TEST_CASE("Godot 3's detection of 3D use would add Repeat, mipmaps and compression") {
    const std::string text = godot3_import({{"detect_3d", "true"}});
    const std::vector<ImportCase> cases = cases_in(godot3_engine, text);
    REQUIRE(cases.size() == 2);
    CHECK(cases[0].settings.wrap_u == Wrap::clamp);
    CHECK(cases[1].settings.wrap_u == Wrap::repeat);
    CHECK(cases[1].settings.compression == Compression::bc);
    CHECK(cases_in(godot3_engine, godot3_import({{"flags/repeat", "true"}}))[0].settings.wrap_v ==
          Wrap::repeat);
    CHECK(changed_lines(text, godot3_engine.edit({text}, {{.mipmaps = false}})) ==
          SidecarLines{"detect_3d=false"});
}

TEST_CASE("a Godot uniform's hints are read and edited past comments") {
    const std::string shader =
        "shader_type spatial;\n// uniform sampler2D ramp : repeat_disable;\n"
        "uniform highp sampler2D ramp: hint_default_white,filter_nearest; /* x */\n";
    const GodotUniform uniform(shader, "a.gdshader", "ramp", true);
    ImportCase import{.settings = {.mipmaps = true}};
    uniform.apply_to(import);
    CHECK(import.settings.wrap_u == Wrap::repeat);
    CHECK(import.settings.filter == Filter::point);
    CHECK(import.settings.srgb == false);
    CHECK(import.settings.mipmaps == false);
    CHECK(import.origin(Aspect::wrap_u).place.line == 3);
    CHECK(changed_lines(shader, uniform.edited({.wrap_u = Wrap::clamp, .srgb = true})) ==
          SidecarLines{
              "uniform highp sampler2D ramp: hint_default_white,filter_nearest, source_color, "
              "repeat_disable; /* x */"});
    CHECK(GodotUniform("uniform sampler2D a : hint_albedo;", {}, "a", false)
              .edited({.srgb = false}) == "uniform sampler2D a;");
    CHECK(GodotUniform("uniform sampler2D a[4];", {}, "a", true).edited({.srgb = true}) ==
          "uniform sampler2D a[4] : source_color;");
    CHECK_CONTAINS(error_of([&] { GodotUniform(shader, "a", "rmap", true); }), "ramp");
}

TEST_CASE("every real sidecar is read, and mended by changing only lines that it has") {
    SKIP_UNLESS(fs::exists(corpus()), "the corpus is absent");
    std::map<std::string, int> unity;
    int godot = 0;
    for (const fs::path& picture : corpus_pictures()) {
        const Texture texture = read_picture(picture).texture;
        const Size size = texture.size();
        const std::optional<Import> import = read_import(picture, texture);
        if (!import)
            continue;
        INFO(import->file);
        const std::string before(read_file(import->file, limits::yaml_bytes).view());
        ImportSettings wanted = faithful_import({.decode_srgb = true});
        wanted.png_gamma.reset();
        const std::string after = import->engine->edit({before, import->file, size}, {wanted});
        CHECK(is_faithful(import->engine->read({after, import->file, size}), size));
        // Each changed line is needed: with its old value back, the edit is made again.
        std::vector<std::string_view> lines = split(after, '\n');
        const std::vector<std::string_view> old_lines = split(before, '\n');
        REQUIRE(lines.size() == old_lines.size());
        for (const std::string& line : changed_lines(before, after))
            CHECK_FALSE((line.starts_with("guid") || line.starts_with("uid") ||
                         line.starts_with("userData")));
        for (size_t i = 0; i < lines.size(); ++i)
            if (const std::string_view mended = std::exchange(lines[i], old_lines[i]);
                mended != old_lines[i]) {
                const std::string undone = join(lines, "\n");
                CHECK(import->engine->edit({undone, import->file, size}, {wanted}) != undone);
                lines[i] = mended;
            }

        const ImportSettings& settings = import->cases[0].settings;
        if (import->engine != &unity_engine) {
            godot += import->cases.back().pending ? 1 : 0;
            continue;
        }
        ++unity["all"];
        unity["mipmaps"] += settings.mipmaps == true ? 1 : 0;
        unity["repeat"] += settings.wrap_u == Wrap::repeat ? 1 : 0;
        unity["linear"] += settings.srgb == false ? 1 : 0;
        unity["point"] += settings.filter == Filter::point ? 1 : 0;
        unity["overridden"] += import->cases.size() > 1 ? 1 : 0;
        unity["compressed"] += settings.compression != Compression::none ? 1 : 0;
    }
    // Counted in the files themselves, apart from this code.
    CHECK(unity == std::map<std::string, int>{{"all", 27},
                                              {"mipmaps", 20},
                                              {"repeat", 4},
                                              {"linear", 7},
                                              {"point", 4},
                                              {"overridden", 2},
                                              {"compressed", 13}});
    CHECK(godot == 3);
}

TEST_CASE("every prefix of a sidecar is read or refused") {
    for (const auto& [engine, text] : {std::pair{&unity_engine, unity_meta({{"wrapU", "0"}})},
                                       {&godot3_engine, godot3_import({{"flags/repeat", "1"}})}})
        for (size_t length = 0; length < text.size(); ++length) {
            const Engine& reader = *engine;
            const std::string prefix = text.substr(0, length);
            std::string edited;
            if (!attempt([&] { edited = made_faithful(reader, prefix); }))
                CHECK(is_faithful(cases_in(reader, edited), {256, 4}));
        }
}

TEST_CASE("sizes round to powers of two, and then to the limit") {
    CHECK(Resize{PowerOfTwo::nearest}.applied_to({255, 20}) == Size{256, 16});
    CHECK(Resize{PowerOfTwo::nearest}.applied_to({3, 24}) == Size{4, 32});
    CHECK(Resize{PowerOfTwo::larger, 128}.applied_to({257, 20}) == Size{128, 8});
    CHECK(Resize{PowerOfTwo::smaller}.applied_to({255, 1}) == Size{128, 1});
}

TEST_CASE("a mip level of an sRGB texture averages light") {
    const Texture stripes = painted({4, 2}, [](int x, int) {
        return Codes{x % 2 * 255, 0, 0, 255};
    });
    CHECK(codes_at(halved(stripes, true), 1)[0] == 188);
    CHECK(codes_at(halved(stripes, false), 1)[0] == 128);
    const Sampler sampler =
        simulate_import(std::make_shared<const Texture>(grey_ramp()), {}, {.mipmaps = true}, {});
    CHECK(sampler.levels().size() == 9);
}

TEST_CASE("resizing and BC1 agree with ImageMagick") {
    const Scratch scratch;
    const Texture source = painted({300, 20}, [](int x, int y) {
        return Codes{x * 255 / 299, y * 3, x < 150 ? 40 : 200, 255};
    });
    scratch.write("a.png", unmarked_png(source));
    scratch.must("convert a.png -filter Mitchell -resize '256x16!' -depth 8 PNG24:b.png");
    CHECK(texel_difference(resized(source, {256, 16}), scratch.texture("b.png")).most_codes <=
          1.01);

    scratch.write("grey.png", unmarked_png(grey_ramp()));
    scratch.must("convert grey.png -define dds:compression=dxt1 -define dds:cluster-fit=true "
                 "-define dds:mipmaps=0 a.dds && convert a.dds PNG24:c.png");
    const double theirs = texel_difference(grey_ramp(), scratch.texture("c.png")).most_codes;
    const double ours =
        texel_difference(grey_ramp(), compressed(grey_ramp(), Compression::bc)).most_codes;
    CHECK(ours > 1);
    CHECK(ours == Approx(theirs).margin(2.01));
}

TEST_CASE("BC3 keeps the alpha of each texel within a seventh of its block's range") {
    const Texture source = painted({8, 4}, [](int x, int y) {
        return Codes{0, 0, 0, 16 * (4 * y + x % 4)};
    });
    CHECK(texel_difference(source, compressed(source, Compression::bc)).most_codes <=
          240.0 / 14 + 1);
}

TEST_CASE("a gAMA of 1 turns code 128 into 186, as in Godot") {
    CHECK(codes_at(gamma_converted(grey_ramp(), 1), 128)[0] == 186);
}

TEST_CASE("a new Unity GUID is unique, and a rebake keeps it") {
    const Scratch scratch;
    scratch.must("rampkit bake sketch cel-2 -o a/ --engine unity && rampkit bake sketch -o b/ "
                 "--engine unity");
    std::set<std::string> guids;
    for (const char* name : {"a/sketch.png.meta", "a/cel-2.png.meta", "b/sketch.png.meta"})
        guids.emplace(split(scratch.read(name), '\n')[1]);
    CHECK(guids.size() == 3);
    const std::string before = scratch.read("a/sketch.png.meta");
    scratch.must("rampkit bake sketch -o a/ --engine unity --size 64");
    CHECK(scratch.read("a/sketch.png.meta") == before);
}

TEST_CASE("baking over a sidecar changes only what the ramp needs") {
    const Scratch scratch;
    const std::string meta = unity_meta({{"wrapU", "0"}, {"textureCompression", "1"}});
    scratch.write("a.yaml", "engine: unity\nmodel: three-toon\ngradient: [black, white]\n");
    scratch.write("a.png.meta", meta);
    scratch.must("rampkit bake a.yaml");
    CHECK(changed_lines(meta, scratch.read("a.png.meta")) ==
          SidecarLines{"sRGBTexture: 0", "filterMode: 0", "wrapU: 1", "textureCompression: 0"});
    scratch.must("rampkit bake a.yaml --check");
    scratch.write("a.png.meta", meta);
    const Result stale = scratch.run("rampkit bake a.yaml --check");
    CHECK(stale.exit == 1);
    CHECK_CONTAINS(stale.out, "a.png.meta");
}

TEST_CASE("a damaged sidecar is refused and left as it was") {
    const Scratch scratch;
    const std::string whole = unity_meta();
    for (const std::string& damaged :
         {std::string(), std::string("\0\0\0", 3), whole.substr(0, whole.find("wrapU") + 3),
          unity_meta({{"guid", "12"}}), unity_meta({{"wrapU", "clamp"}}),
          unity_meta({{"spritePivot", "{x: 0"}}),
          replace_all(whole, "    wrapV", "<<<<<<< HEAD\n    wrapV")}) {
        scratch.write("sketch.png.meta", damaged);
        CHECK_CONTAINS(scratch.refusal("rampkit bake sketch --engine unity --force"),
                       "sketch.png.meta");
        CHECK(scratch.read("sketch.png.meta") == damaged);
    }
    scratch.write("sketch.png.import", godot4_import());
    CHECK_CONTAINS(scratch.refusal("rampkit bake sketch --engine godot3"), "Godot 3");
    CHECK_CONTAINS(scratch.refusal("rampkit bake sketch --engine godot4 -o a.ktx2"), ".png");
}

TEST_CASE("the Unreal script imports the file, whatever its name, with a ramp's settings") {
    const Scratch scratch;
    scratch.must("rampkit bake sketch --engine unreal -o 'a\"b\\.png'");
    scratch.write("run.py", R"(import glob, runpy, sys
from unittest.mock import MagicMock
unreal = sys.modules["unreal"] = MagicMock()
runpy.run_path(glob.glob("*.unreal.py")[0])
assert open(unreal.AssetImportTask().filename, "rb").read(4) == b"\x89PNG"
given = dict(call.args for call in unreal.load_asset().set_editor_property.call_args_list)
assert given["srgb"] is True and given["address_x"] is unreal.TextureAddress.TA_CLAMP
assert given["mip_gen_settings"] is unreal.TextureMipGenSettings.TMGS_NO_MIPMAPS
)");
    scratch.must("python3 run.py");
}

TEST_CASE("the three.js loader is a module, and one that was edited is kept") {
    const Scratch scratch;
    scratch.must("rampkit bake three-toon --engine threejs -o \"it's #1.png\"");
    const std::string module = scratch.read("it's #1.png.three.js");
    CHECK_CONTAINS(module, "./it%27s%20%231.png");
    CHECK_CONTAINS(module, "magFilter = THREE.NearestFilter");
    CHECK_CONTAINS(module, "THREE.NoColorSpace");
    scratch.must("cat *.three.js | node --input-type=module --check");
    scratch.write("it's #1.png.three.js", "// mine\n" + module);
    CHECK_CONTAINS(scratch.refusal("rampkit bake three-toon --engine threejs -o \"it's #1.png\""),
                   "edited");
}

TEST_CASE("Source gets a VTF, and the line that names it from materials/") {
    const Scratch scratch;
    const std::string line = R"("$lightwarptexture" "models/hero/lightwarp")";
    CHECK_CONTAINS(
        scratch.must("rampkit bake lightwarp --engine source -o game/materials/models/hero/"),
        line);
    CHECK_CONTAINS(scratch.read("game/materials/models/hero/lightwarp.vtf.vmt"), line);
    scratch.must("rampkit bake three-toon --size 4x1 --engine source");
    CHECK(scratch.read("three-toon.vtf").substr(20, 2) == "\x0D\x03");
    scratch.must("rampkit bake three-toon --size 4x1 --engine source --check");
}

TEST_CASE("preview --as-imported shows the dot that Repeat makes") {
    const Scratch scratch;
    scratch.write("a.png", unmarked_png(grey_ramp()));
    const std::string preview =
        "rampkit preview a.png --as-imported --light 0,0,1 --size 65 --samples 1 -o b.png";
    CHECK_CONTAINS(scratch.refusal(preview), ".meta");
    scratch.write("a.png.meta", unity_meta({{"wrapU", "0"}}));
    CHECK_CONTAINS(scratch.must(preview), "Repeat");
    CHECK(codes_at(scratch.texture("b.png"), 32, 32)[0] == 188);
    scratch.write("ProjectSettings/ProjectSettings.asset",
                  "PlayerSettings:\n  m_ActiveColorSpace: 0\n");
    scratch.must(preview);
    CHECK(codes_at(scratch.texture("b.png"), 32, 32)[0] == 128);
    scratch.must(preview + " --wrap clamp");
    CHECK(codes_at(scratch.texture("b.png"), 32, 32)[0] == 255);
}

} // namespace
} // namespace rampkit::test
