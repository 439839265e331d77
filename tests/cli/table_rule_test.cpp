#include "support/support.hpp"

#include <nlohmann/json.hpp>

namespace rampkit::test {
namespace {

/// "severity: message" for each finding of the rule `table`.
std::string table_findings(const Scratch& scratch, const std::string& arguments) {
    const auto report =
        nlohmann::json::parse(scratch.run("rampkit check --format json " + arguments).out);
    std::string lines;
    for (const auto& finding : report.at("findings"))
        if (finding.at("rule") == "table")
            lines += finding.at("severity").get<std::string>() + ": " +
                     finding.at("message").get<std::string>() + "\n";
    return lines;
}

void claim_table(const Scratch& scratch, std::string_view table) {
    scratch.write("rampkit.yaml", fmt::format("textures: [{{files: lut.png, table: {}}}]", table));
}

} // namespace

TEST_CASE("freshly baked tables pass every rule") {
    const Scratch scratch;
    scratch.write("film.yaml", "table: {name: thin-film, max_thickness: 980}");
    scratch.write("turned.yaml", "table: {name: dfg, layout: threejs}\ndepth: 8");
    scratch.must("rampkit bake dfg dfg-multiscatter dfg-schlick energy sheen skin-table beckmann "
                 "thin-film film.yaml turned.yaml --engine unity -o out/");
    const auto report = nlohmann::json::parse(scratch.must("rampkit check out --format json"));
    CHECK(report.at("files") == 10);
    CHECK(report.at("findings") == nlohmann::json::array());

    scratch.must("rampkit bake dfg skin-table --encoding srgb");
    CHECK_CONTAINS(table_findings(scratch, "dfg.png"), "warning: its values are too high");
    CHECK(table_findings(scratch, "skin-table.png").empty());
}

TEST_CASE("a table is held to what rampkit.yaml claims of it") {
    const Scratch scratch;
    scratch.write("lut.yaml", "table: {name: dfg, layout: gltf}\ndepth: 8");
    scratch.must("rampkit bake lut.yaml");
    claim_table(scratch, "{name: dfg, layout: unreal}");
    CHECK(table_findings(scratch, "lut.png").empty());
    claim_table(scratch, "dfg");
    CHECK_CONTAINS(table_findings(scratch, "lut.png"), "error: the shader reads the wrong values");
    CHECK_CONTAINS(table_findings(scratch, "lut.png"), "(flipped)");
    claim_table(scratch, "{name: dfg, layout: threejs}");
    CHECK_CONTAINS(table_findings(scratch, "lut.png"), "'table: {name: dfg, layout: threejs}'");
    claim_table(scratch, "{name: dfg-schlick, flip: true}");
    CHECK_CONTAINS(table_findings(scratch, "lut.png"), "error: it is an inexact copy");

    scratch.write("lut.yaml", "table: {name: thin-film, max_thickness: 300}");
    scratch.must("rampkit bake lut.yaml");
    claim_table(scratch, "{name: thin-film, max_thickness: 300}");
    CHECK(table_findings(scratch, "lut.png").empty());
    claim_table(scratch, "energy");
    CHECK_CONTAINS(table_findings(scratch, "lut.png"), "none that rampkit knows");
    CHECK(scratch.run("rampkit check lut.png").exit == 1);
}

TEST_CASE("another program's table is graded by its error, its curve and its model") {
    SKIP_UNLESS(has_program("cmgen") && has_program("convert"), "cmgen or ImageMagick is absent")
    const Scratch scratch;
    scratch.must(
        "cmgen --quiet --size=128 --ibl-dfg=lut.png && convert lut.png -flip flipped.png && "
        "convert lut.png -set colorspace RGB -colorspace sRGB curved.png");
    CHECK_CONTAINS(table_findings(scratch, "lut.png"),
                   "warning: it is an inexact copy of the table dfg");
    CHECK_CONTAINS(table_findings(scratch, "curved.png"), "error: its values are too high");
    CHECK(table_findings(scratch, "flipped.png").find("error:") == std::string::npos);
    CHECK_CONTAINS(table_findings(scratch, "flipped.png --model dfg"), "error: the shader reads");
}

} // namespace rampkit::test
