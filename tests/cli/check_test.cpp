// Which files `check` takes, mends and accepts.

#include "cli/artwork.hpp"

namespace rampkit::test {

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

TEST_CASE("no real ramp raises an error, whatever the number of threads") {
    SKIP_UNLESS(fs::exists(corpus()), "the corpus is absent");
    const Scratch scratch;
    const std::string check = "rampkit check --all " + quote(corpus() / "ramps");
    const std::string report = scratch.must(check + " --threads 1");
    CHECK_CONTAINS(report, "checked 36 textures");
    CHECK_CONTAINS(report, "BRDF2.png: warning[wrap]");
    CHECK(report.find("Matcap_MC (5).png: warning") == std::string::npos);
    CHECK(report.find("Default.exr: warning") == std::string::npos);
    CHECK(scratch.must(check + " --threads 3") == report);
}

} // namespace rampkit::test
