#include "support/support.hpp"

#include <nlohmann/json.hpp>

namespace rampkit::test {
namespace {

nlohmann::json json_output(const Scratch& scratch, const std::string& command, int exit = 0) {
    const Result result = scratch.run(command + " --format json");
    INFO(command << "\n" << result.out << result.err);
    REQUIRE(result.exit == exit);
    return nlohmann::json::parse(result.out);
}

std::string cel_preset(int degrees, std::string_view shade = "#a66") {
    return fmt::format(
        "gradient: [{{at: 0, color: '{}', ease: step}}, {{at: {}deg, color: white}}]\n", shade,
        degrees);
}

/// Writes a preset's pixels as a paint program would, with no mark.
void write_unmarked(const Scratch& scratch, const std::string& name, std::string_view preset) {
    const Texture texture = baked(preset).converted(Depth::u8, false);
    scratch.write(
        name, fmt::format("P6 {} {} 255\n{}", texture.width(), texture.height(), texture.bytes()));
}

constexpr std::string_view commit_all =
    "git add -A && git -c user.name=test -c user.email=test@example.com -c commit.gpgsign=false "
    "commit -qm start";

} // namespace

TEST_CASE("analyze gives a stepped ramp's bands and terminator as light angles") {
    const Scratch scratch;
    scratch.write("cel.yaml", cel_preset(96));
    scratch.must("rampkit bake cel.yaml");
    const nlohmann::json found = json_output(scratch, "rampkit analyze cel.png -o sheet.png").at(0);
    CHECK(found["path"] == "cel.png");
    CHECK(found["width"] == 256);
    CHECK(found["kind"] == "1d");
    CHECK(found["model"] == "half-lambert-ramp");
    CHECK(found["model_assumed"] == false);
    CHECK(found["bands"] == 2);
    CHECK(found["monotonic"] == true);
    CHECK(found["profiles"][0]["terminator_degrees"].get<double>() == Approx(96).margin(0.3));
    CHECK(found["profiles"][0]["bands"][0]["color"] == "#aa6666");
    CHECK(scratch.texture("sheet.png").width() > 512);
    CHECK_CONTAINS(scratch.must("rampkit analyze cel.png"), "2: #aa6666 |96\u00B0| #ffffff");
    CHECK_CONTAINS(scratch.must("rampkit analyze cel.png --model three-toon"),
                   "green 102..255 (unread)");
    CHECK_CONTAINS(scratch.refusal("rampkit analyze cel.png -o cel.png"), "--force");
}

TEST_CASE("analyze reads a user's model, and judges every row of an atlas") {
    const Scratch scratch;
    scratch.write("own.model.yaml",
                  "params: {reach: 1}\nu: reach * ndotv\nv: 0.5 * ndotl + 0.5\ncolor: ramp\n");
    CHECK(json_output(scratch,
                      "rampkit analyze fake-brdf-corners --model own.model.yaml --set reach=0.25")
              [0]["reachable"]
                  .get<double>() == Approx(0.25).margin(0.005));
    scratch.write("rows.yaml", "rows: [{gradient: [black, white]}, {gradient: [white, red]}]\n");
    const nlohmann::json atlas = json_output(scratch, "rampkit analyze rows.yaml").at(0);
    CHECK(atlas["kind"] == "atlas");
    CHECK(atlas["monotonic"] == false);
    CHECK(atlas["profiles"][0]["dips"].empty());
}

TEST_CASE("analyze names the physical table that a texture holds") {
    const Scratch scratch;
    scratch.write("dfg.yaml", "table: dfg\nsize: 32\n");
    const nlohmann::json found = json_output(scratch, "rampkit analyze dfg.yaml pearl");
    CHECK(found[0]["table"]["name"] == "dfg");
    CHECK(found[1]["table"].is_null());
}

TEST_CASE("analyze and diff take a texture's model from rampkit.yaml") {
    const Scratch scratch;
    scratch.must("rampkit bake 'linear-gradient(black, white)' -o ramps/a.png && "
                 "rampkit bake 'linear-gradient(blue, white)' -o ramps/b.png");
    CHECK(scratch.run("rampkit diff ramps/a.png ramps/b.png").exit == 1);
    scratch.write("rampkit.yaml", "textures: [{files: 'ramps/*.png', model: three-toon}]\n");
    CHECK(json_output(scratch, "rampkit analyze ramps/a.png")[0]["channels_read"] == "r");
    CHECK(scratch.run("rampkit diff ramps/a.png ramps/b.png").exit == 0);
}

TEST_CASE("one bad file does not stop analyze, and odd names stay text") {
    const Scratch scratch;
    const std::string name = "a \"b\"\n<\u00E9>.png";
    scratch.write("ramps/broken.png", "\x89PNG\r\n\x1A\n");
    scratch.must("rampkit bake clay -o " + quote("ramps/" + name));
    const nlohmann::json found = json_output(scratch, "rampkit analyze ramps", 2);
    REQUIRE(found.size() == 1);
    CHECK(found[0]["path"] == "ramps/" + name);
    CHECK_CONTAINS(scratch.refusal("rampkit analyze clay --model lambert"), "reads no texture");
    CHECK_CONTAINS(scratch.refusal("rampkit analyze clay --set albdo=red"), "albedo");
}

TEST_CASE("analyze sorts the corpus into its known kinds") {
    SKIP_UNLESS(is_folder(corpus()), "the corpus is absent")
    std::map<std::string, int> kinds;
    int dipping = 0;
    for (const nlohmann::json& found :
         json_output(Scratch(), "rampkit analyze " + quote(corpus() / "ramps"))) {
        ++kinds[found["kind"].get<std::string>()];
        dipping += found["kind"] != "2d" && found["monotonic"] == false ? 1 : 0;
        CHECK(found["model_assumed"] == true);
    }
    CHECK(kinds ==
          std::map<std::string, int>{{"1d", 22}, {"1d-vertical", 1}, {"2d", 11}, {"flat", 2}});
    CHECK(dipping == 3);
}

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

TEST_CASE("diff --git reviews changed, added, deleted and LFS ramps") {
    SKIP_UNLESS(has_program("git"), "git is not installed")
    const Scratch scratch;
    const std::string odd = "art/$(touch x) \"\u00E9\".png";
    scratch.write("art/cel.yaml", "model: own.model.yaml\n" + cel_preset(90));
    scratch.write("art/own.model.yaml", "u: 0.5 * ndotl + 0.5\nv: 0\ncolor: ramp\n");
    scratch.write("settings.yaml", "volume: 3\n");
    scratch.must("git init -q . && rampkit bake clay -o " + quote(odd) +
                 " && rampkit bake jade -o art/gone.tga && rampkit bake cel-2 -o art/kept.png"
                 " && rampkit bake gold -o .git/stored.png");
    const std::string hash(64, 'a');
    scratch.write(".git/lfs/objects/aa/aa/" + hash, scratch.read(".git/stored.png"));
    scratch.write("art/large.png",
                  "version https://git-lfs.github.com/spec/v1\noid sha256:" + hash + "\nsize 1\n");
    scratch.must(std::string(commit_all));
    CHECK(json_output(scratch, "rampkit diff --git HEAD -o .git/none.png").empty());

    scratch.write("art/cel.yaml", cel_preset(96));
    scratch.write("settings.yaml", "volume: 4\n");
    scratch.write("art/broken_ramp.png", "not a picture");
    scratch.must(
        "rm art/gone.tga art/large.png art/own.model.yaml && git mv art/kept.png art/renamed.png"
        " && rampkit bake copper -o art/large.png && rampkit bake snow -o new.png"
        " && rampkit preview clay --size 16 -o ball.png && rampkit bake steel -o " +
        quote(odd));
    std::map<std::string, std::string> statuses;
    for (const nlohmann::json& change :
         json_output(scratch, "cd art && rampkit diff --git HEAD -o ../review.png"))
        statuses[change["path"].get<std::string>()] = change["status"].get<std::string>();
    CHECK(statuses == std::map<std::string, std::string>{{odd, "changed"},
                                                         {"art/cel.yaml", "changed"},
                                                         {"art/gone.tga", "deleted"},
                                                         {"art/large.png", "changed"},
                                                         {"new.png", "added"}});
    CHECK(scratch.has("review.png"));
    CHECK_FALSE(scratch.has("art/x"));

    const Result some =
        scratch.run("rampkit diff --git HEAD art/cel.yaml art/gone.tga art/broken_ramp.png");
    CHECK(some.exit == 0);
    CHECK_CONTAINS(some.out, "the shadow edge moved from 90\u00B0 to 96\u00B0");
    CHECK_CONTAINS(some.out, "2 ramps changed since HEAD; 1 file could not be read");
    CHECK_CONTAINS(some.err, "art/broken_ramp.png");
    CHECK_CONTAINS(scratch.refusal("rampkit diff --git=--output=x"), "no commit");
    CHECK_CONTAINS(scratch.refusal("rampkit diff --git HEAD atr"), "no such file");
}

} // namespace rampkit::test
