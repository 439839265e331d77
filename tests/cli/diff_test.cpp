#include "cli/json_reports.hpp"

namespace rampkit::test {
namespace {

/// Writes a preset's pixels as a paint program would, with no mark.
void write_unmarked(const Scratch& scratch, const std::string& name, std::string_view preset) {
    const Texture texture = baked(preset).converted(Depth::u8, false);
    scratch.write(
        name, fmt::format("P6 {} {} 255\n{}", texture.width(), texture.height(), texture.bytes()));
}

} // namespace

TEST_CASE("diff says what changed in lighting terms") {
    const Scratch scratch;
    scratch.write("a.yaml", cel_preset(90));
    scratch.write("moved.yaml", cel_preset(96));
    scratch.write("darker.yaml", cel_preset(90, "#633"));
    const nlohmann::json moved =
        json_output(scratch, "rampkit diff a.yaml moved.yaml -o map.png", 1);
    CHECK(moved["summary"] == nlohmann::json{"the shadow edge moved from 90\u00B0 to 96\u00B0"});
    CHECK(moved["max_code"] == 255 - 0x66);
    CHECK(scratch.has("map.png"));
    const nlohmann::json darker = json_output(scratch, "rampkit diff a.yaml darker.yaml", 1);
    REQUIRE(darker["summary"].size() == 1);
    CHECK_CONTAINS(darker["summary"][0].get<std::string>(), "the shadow side");
    CHECK_CONTAINS(darker["summary"][0].get<std::string>(), "darker (#aa6666 became #663333)");
}

TEST_CASE("diff calls a ramp lighter only if no part of it is darker, and sees light above white") {
    const Scratch scratch;
    scratch.write("a.yaml", "gradient: ['#a00', '#a00']\n");
    scratch.write("b.yaml", "gradient: [navy, cyan]\n");
    CHECK_CONTAINS(scratch.run("rampkit diff a.yaml b.yaml").out,
                   "the whole ramp is another colour");
    scratch.write("white.yaml", "formula: 1\ndepth: half\n");
    scratch.write("glow.yaml", "formula: 2\ndepth: half\n");
    CHECK_CONTAINS(scratch.run("rampkit diff white.yaml glow.yaml").out,
                   "is lighter (#ffffff became #ffffff x 2)");
    CHECK_CONTAINS(scratch.refusal("rampkit diff a.yaml b.yaml --model lambert"),
                   "reads no texture");
}

TEST_CASE("diff passes over size, format and unread texels") {
    const Scratch scratch;
    scratch.must("rampkit bake clay --size 1000x1 --depth half -o clay.exr");
    CHECK(json_output(scratch, "rampkit diff clay clay.exr")["max_code"] <= 1);
    CHECK(json_output(scratch, "rampkit diff clay clay.exr --max-flip 0.0001", 1)["visible"] ==
          false);
    scratch.write("a.yaml", "grid: [[red, white], [blue, black], [blue, black], [lime, lime]]\n");
    scratch.write("b.yaml", "grid: [[red, white], [blue, black], [blue, black], [gold, pink]]\n");
    CHECK(json_output(scratch, "rampkit diff a.yaml b.yaml --max-flip 0")["flip_max"] == 0);
    CHECK(scratch.run("rampkit diff a.yaml b.yaml --model fake-brdf-clamped").exit == 1);
}

TEST_CASE("diff reads an unmarked texture as its partner is read") {
    const Scratch scratch;
    write_unmarked(scratch, "painted.ppm", "model: lightwarp\ngradient: [black, gray]\n");
    scratch.write("warp.yaml", "model: lightwarp\ngradient: [black, gray]\n");
    const nlohmann::json same = json_output(scratch, "rampkit diff painted.ppm warp.yaml");
    CHECK(same["max_code"] == 0);
    CHECK(same["model"] == "lightwarp");
}

TEST_CASE("diff names the row of an atlas, and sees a thin line go") {
    const Scratch scratch;
    scratch.write("a.yaml", "rows: [{gradient: [black, white]}, {gradient: [navy, white]}]\n");
    scratch.write("b.yaml", "rows: [{gradient: [black, white]}, {gradient: [maroon, white]}]\n");
    CHECK_CONTAINS(
        json_output(scratch, "rampkit diff a.yaml b.yaml", 1)["summary"][0].get<std::string>(),
        "row 1: ");
    const std::string inked = " 'linear-gradient(white 50%, black 50% 51%, white 51%)' ";
    const std::string plain = " 'linear-gradient(white, white)' ";
    CHECK(scratch.run("rampkit diff" + inked + plain).exit == 1);
    CHECK(scratch.run("rampkit diff" + plain + inked).exit == 1);
}

TEST_CASE("diff --flat compares pictures over mid-grey") {
    const Scratch scratch;
    const auto bake_flat = [&](std::string_view color, std::string_view name) {
        scratch.must(fmt::format("rampkit bake 'linear-gradient({0}, {0})' --size 64x64 -o {1}",
                                 color, name));
    };
    bake_flat("#808080", "a.png");
    bake_flat("#8a8a8a", "b.png");
    bake_flat("#ff000000", "clear.png");
    bake_flat("#808080", "a.exr");
    const nlohmann::json greys =
        json_output(scratch, "rampkit diff --flat a.png b.png -o map.png", 1);
    CHECK(greys["flip_mean"].get<double>() == Approx(0.149011).margin(1e-4));
    CHECK(greys["max_code"] == 10);
    CHECK(scratch.texture("map.png").size() == Size{64, 64});
    CHECK(json_output(scratch, "rampkit diff --flat a.png clear.png")["flip_max"] < 1e-3);
    CHECK(json_output(scratch, "rampkit diff --flat a.png a.exr")["max_code"] == 0);
    CHECK_CONTAINS(scratch.refusal("rampkit diff --flat a.png clay"), "256x4");
    CHECK_CONTAINS(scratch.refusal("rampkit diff --flat a.png b.png --model matcap"), "--flat");
    CHECK_CONTAINS(scratch.refusal("rampkit diff a.png"), "two inputs");
}

TEST_CASE("diff gives the same figures and map on any number of threads") {
    const Scratch scratch;
    scratch.must(
        "rampkit bake pearl --size 600 -o a.png && rampkit bake velvet --size 600 -o b.png");
    CHECK(json_output(scratch, "rampkit diff --flat a.png b.png --threads 1 -o one.png", 1) ==
          json_output(scratch, "rampkit diff --flat a.png b.png --threads 5 -o five.png", 1));
    CHECK(scratch.read("one.png") == scratch.read("five.png"));
}

} // namespace rampkit::test
