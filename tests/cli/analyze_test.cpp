#include "cli/json_reports.hpp"

namespace rampkit::test {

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

TEST_CASE("a table's other rows are for other materials, not colours that never show") {
    const Scratch scratch;
    CHECK_CONTAINS(scratch.must("rampkit analyze dfg --set roughness=0.25"),
                   "of the texels at roughness 0.25; other values read others");
    scratch.write("own.model.yaml", "params: {age: 0.5}\nu: ndotv\nv: age\ncolor: ramp\n");
    const auto under = [&](const std::string& model) {
        return scratch.must("rampkit analyze fake-brdf-corners --model " + model);
    };
    CHECK_CONTAINS(under("own.model.yaml"), "at age 0.5");
    CHECK_CONTAINS(under("thin-film"), "at thickness 0.4 and drain 0.2");
    CHECK_CONTAINS(under("lambert-ramp"), "never shows");
}

} // namespace rampkit::test
