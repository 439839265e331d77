// The rules about import settings.

#include "cli/artwork.hpp"

namespace rampkit::test {
namespace {

/// Bands of red, green, blue and white in turn, each getting lighter to the right.
Texture atlas_of(int bands, int band_height) {
    return painted({256, bands * band_height}, [&](int x, int y) {
        const int band = y / band_height % 4;
        const auto channel = [&](int own) { return band == own || band == 3 ? 128 + x / 2 : 0; };
        return Codes{channel(0), channel(1), channel(2), 255};
    });
}

} // namespace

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

TEST_CASE("an unmarked matcap is judged as one, and a fake BRDF is not") {
    const Artwork art;
    const auto ball_on = [](const std::function<int(int y)>& background) {
        return greys_of({128, 128}, [=](int x, int y) {
            return std::hypot(x - 63.5, y - 63.5) < 64 ? 255 - y : background(y);
        });
    };
    for (const Texture& ball :
         std::array{ball_on([](int) { return 60; }), ball_on([](int y) { return 200 - y; })}) {
        art.add("a.png", ball, {{"sRGBTexture", "0"}});
        CHECK_CONTAINS(art.message(), "model assumed: matcap");
        CHECK_CONTAINS(art.must("rampkit analyze a.png"), "try --model matcap");
    }
    Random random(7);
    for (int i = 0; i < 20; ++i) {
        const auto color = [&] { return random.hex_color(); };
        const std::string preset = fmt::format("size: 64\ngrid: [['{}', '{}'], ['{}', '{}']]",
                                               color(), color(), color(), color());
        INFO(preset);
        art.add("a.png", baked(preset), {{"sRGBTexture", "0"}});
        CHECK_CONTAINS(art.message(), "model assumed: fake-brdf");
    }
}

} // namespace rampkit::test
