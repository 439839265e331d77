// Holds docs/schemas to the parsers: both must accept and refuse the same files, and know the same
// words.

#include "base/limits.hpp"
#include "support/support.hpp"

#include <nlohmann/json.hpp>

#include <set>

namespace rampkit::test {
namespace {

using Documents = std::vector<std::string>;

/// What rampkit makes of a document, in a folder with the files that the documents name.
Result parse_as(const Scratch& scratch, std::string_view kind, const std::string& document) {
    const auto [file, command] =
        std::map<std::string_view, std::pair<fs::path, std::string>>{
            {"preset", {"p.yaml", "rampkit bake p.yaml -o out/ --force"}},
            {"model", {"m.model.yaml", "rampkit shader m.model.yaml --for glsl"}},
            {"rampkit", {"rampkit.yaml", "rampkit check sketch.png"}}}
            .at(kind);
    if (!scratch.has("sketch.png")) {
        scratch.must("rampkit bake sketch && rampkit preview sketch --size 32 -o ball.png");
        scratch.write("a.css", "a { background: linear-gradient(red, blue) }");
        scratch.write("a.gdshader", "uniform sampler2D ramp;");
    }
    scratch.write(file, document);
    return scratch.run(command);
}

void check_schema(std::string_view kind, const Documents& documents, bool valid) {
    const Scratch scratch;
    std::string command =
        fmt::format("node {} {}", quote(project_root() / "tests/cli/validate_schema.mjs"), kind);
    for (size_t i = 0; i < documents.size(); ++i) {
        scratch.write(std::to_string(i), documents[i]);
        command += fmt::format(" {}", i);
    }
    const std::string printed = scratch.must(command + " 2>&1");
    const std::vector<std::string_view> verdicts = split(trim(printed), '\n');
    INFO(printed);
    REQUIRE(verdicts.size() == documents.size());
    for (size_t i = 0; i < documents.size(); ++i) {
        INFO(documents[i]);
        CHECK((verdicts[i] == "valid") == valid);
    }
}

void check_both(std::string_view kind, const Documents& documents, bool valid) {
    check_schema(kind, documents, valid);
    const Scratch scratch;
    for (const std::string& document : documents) {
        const Result result = parse_as(scratch, kind, document);
        INFO(document << "\n" << result.err);
        CHECK((result.exit != 2) == valid);
    }
}

using Words = std::set<std::string>;

/// The keys of an object's schema, or the values of an enumeration.
Words schema_words(std::string_view kind, const std::string& pointer) {
    const auto schema = nlohmann::json::parse(read_text(
        project_root() / "docs/schemas" / fmt::format("{}.schema.json", kind), limits::yaml_bytes));
    nlohmann::json part = schema.at(nlohmann::json::json_pointer(pointer));
    part = part.contains("anyOf") ? part["anyOf"][0] : part;
    Words words;
    for (const auto& entry : (part.contains("enum") ? part["enum"] : part.at("properties")).items())
        words.insert(!part.contains("enum")      ? entry.key()
                     : entry.value().is_string() ? entry.value().get<std::string>()
                                                 : entry.value().dump());
    return words;
}

/// The choices that a message offers for a word that is like none of them.
Words offered_words(const std::string& message) {
    Words words;
    const std::string_view line = trim(message).substr(trim(message).rfind(": ") + 2);
    for (const std::string_view word : split_outside_parentheses(line, ","))
        if (word.find('(') == std::string_view::npos)
            words.emplace(word);
    return words;
}

} // namespace

TEST_CASE("the schemas accept every built-in and sample") {
    SKIP_UNLESS(has_program("node"), "Node.js is absent")
    std::map<std::string, Documents> documents;
    for (const char* folder : {"presets", "samples"})
        for (const fs::path& file : files_under(project_root() / folder))
            if (file.extension() == ".yaml")
                documents[file.filename() == "rampkit.yaml"     ? "rampkit"
                          : file.stem().extension() == ".model" ? "model"
                                                                : "preset"]
                    .push_back(read_text(file, limits::yaml_bytes));
    CHECK(documents["preset"].size() > 30);
    CHECK(documents["model"].size() > 20);
    for (const auto& [kind, texts] : documents)
        check_schema(kind, texts, true);
}

TEST_CASE("the preset schema and the parser agree") {
    SKIP_UNLESS(has_program("node"), "Node.js is absent")
    check_both(
        "preset",
        {"{gradient: [red, 112233, [0, 0, 1, 0.5]], size: [8, 2], depth: 16, dither: yes}",
         "{gradient: 'linear-gradient(red, blue)', engine: godot4, size: 8x2, version: 1}",
         "gradient: {file: a.css, name: 1, along: v}",
         "gradient: {stops: [{at: 90deg, color: red, blur: 5%, ease: steps(3)}, blue], "
         "alpha_stops: [0, {at: 50%, alpha: 1}], space: oklch, hue: longer}",
         "{vars: {s: 8, c: red, e: step, all: [red, tan]}, variants: {a: {c: blue}, b: }, "
         "size: [$s, 4], rows: [{gradient: $all}, [{color: $c, ease: $e}]]}",
         "layers: [0.5, {grid: {colors: [[red], [tan]], ease: smooth}, blend: screen, mask: v}]",
         "channels: {rgb: {image: sketch.png}, a: {formula: 1}, g: {table: energy}}",
         "table: {name: thin-film, film_ior: 2, layout: gltf, flip: false}",
         "{match: {model: phong, set: {gloss: 4}, light: [0, 0, 1]}, size: 16}",
         "{match: {sphere: ball.png, light: '0.5,0.6,0.62'}, size: 16}"},
        true);
    check_both("preset",
               {"[red, blue]",
                "size: 4",
                "{gradient: [red], formula: u}",
                "{gradient: [red], sise: 4}",
                "{gradient: [red], size: 0}",
                "{gradient: [red], size: wide}",
                "{gradient: [red], depth: 12}",
                "{gradient: [red], version: 2}",
                "{gradient: [red], model: lambret}",
                "{gradient: [red], clip: 2}",
                "gradient: []",
                "gradient: red",
                "gradient: [{at: 0}]",
                "gradient: [{colour: red}]",
                "gradient: [{at: left, color: red}]",
                "gradient: [{color: red, blur: 2}]",
                "gradient: [[255, 0, 0]]",
                "gradient: {file: a.css, space: oklab}",
                "grid: [red, blue]",
                "rows: []",
                "rows: [{gradient: [red], blend: add}]",
                "layers: [{gradient: [red], opacity: 3}]",
                "channels: {}",
                "table: {layout: gltf}",
                "table: {name: dfg, film_ior: 2}",
                "table: {name: skin, max_curvature: 11}",
                "match: {}",
                "match: {sphere: ball.png, model: phong}"},
               false);
}

TEST_CASE("the model schema and the parser agree") {
    SKIP_UNLESS(has_program("node"), "Node.js is absent")
    check_both("model",
               {"color: 1", "{params: {a: [1, 0, 0], b: tan}, let: {h: 2}, u: h, color: a * ramp, "
                            "sampler: {wrap_u: mirror}, expects: {filter: point, encoding: data}}"},
               true);
    check_both("model",
               {"u: ndotl", "{color: 1, colour: 1}", "{color: [1, 1, 1]}",
                "{color: 1, let: {2h: 1}}", "{color: 1, params: {ramp: 1}}",
                "{color: 1, params: [a]}", "{color: 1, expects: {wrap: border}}"},
               false);
}

TEST_CASE("the project schema and the parser agree") {
    SKIP_UNLESS(has_program("node"), "Node.js is absent")
    check_both(
        "rampkit",
        {"", "{presets: [skin], output: out, engine: unity, workflow: gamma, ignore: [alpha]}",
         "textures: [{files: '*.png', model: lambert-ramp, set: {scale: 0.5}, golden: ball.png, "
         "rules: {monotonic: error, wrap: off}, ignore: {banding: on purpose}, "
         "shader: {file: a.gdshader, uniform: ramp}}, {files: [a, b], table: {name: dfg, layout: "
         "gltf}}]"},
        true);
    check_both("rampkit",
               {"preset: a", "engine: godot", "rules: {warp: error}", "rules: {wrap: fatal}",
                "ignore: [bands]", "textures: [{model: lambert}]",
                "textures: [{files: a, shader: {uniform: ramp}}]",
                "textures: [{files: '*.png', table: ggx}]"},
               false);
}

TEST_CASE("the schemas know the same words as the parsers") {
    const Scratch scratch;
    for (const auto& [kind, pointer, document] : std::vector<std::array<std::string, 3>>{
             {"preset", "", "{formula: u, ?: 1}"},
             {"preset", "/properties/encoding", "{formula: u, encoding: ?}"},
             {"preset", "/properties/depth", "{formula: u, depth: ?}"},
             {"preset", "/properties/texels", "{formula: u, texels: ?}"},
             {"preset", "/properties/span", "{formula: u, span: ?}"},
             {"preset", "/properties/engine", "{formula: u, engine: ?}"},
             {"preset", "/definitions/stop", "gradient: [{?: 1}]"},
             {"preset", "/definitions/alpha_stop",
              "gradient: {stops: [red], alpha_stops: [{?: 1}]}"},
             {"preset", "/definitions/gradient_file", "gradient: {file: a.css, ?: 1}"},
             {"preset", "/definitions/space", "gradient: [{color: red, space: ?}]"},
             {"preset", "/definitions/hue", "gradient: [{color: red, hue: ?}]"},
             {"preset", "/definitions/ease", "gradient: [{color: red, ease: ?}]"},
             {"preset", "/definitions/grid_map", "grid: {?: 1}"},
             {"preset", "/definitions/source", "rows: [{?: 1}]"},
             {"preset", "/definitions/source_channels", "channels: {?: 1}"},
             {"preset", "/definitions/layer", "layers: [{?: 1}]"},
             {"preset", "/definitions/layer/properties/blend", "layers: [{formula: u, blend: ?}]"},
             {"preset", "/definitions/table_name", "table: ?"},
             {"preset", "/definitions/table_map/properties/layout",
              "table: {name: dfg, layout: ?}"},
             {"preset", "/definitions/match_map", "match: {?: 1}"},
             {"preset", "/definitions/model", "{formula: u, model: ?}"},
             {"model", "", "?: 1"},
             {"model", "/definitions/sampling", "sampler: {?: 1}"},
             {"model", "/definitions/wrap", "sampler: {wrap: ?}"},
             {"rampkit", "", "?: 1"},
             {"rampkit", "/properties/engine", "engine: ?"},
             {"rampkit", "/definitions/rule", "ignore: ?"},
             {"rampkit", "/definitions/level", "rules: {wrap: ?}"},
             {"rampkit", "/definitions/textures", "textures: [{?: 1}]"}}) {
        const Result result = parse_as(scratch, kind, replace_all(document, "?", "zzzzzzzzzz"));
        INFO(document << "\n" << result.err);
        CHECK(offered_words(result.err) == schema_words(kind, pointer));
    }
}

} // namespace rampkit::test
