#include "base/yaml.hpp"
#include "preset/gradient_file.hpp"
#include "preset/import/import.hpp"
#include "support/support.hpp"
#include "texture/compare.hpp"
#include "texture/kind.hpp"

namespace rampkit::test {
namespace {

double codes_between(const Texture& a, const Texture& b) {
    REQUIRE(a.size() == b.size());
    return texel_difference(a, b).most_codes - 1e-3;
}

size_t stops_in(std::string_view preset) {
    const Node gradient = parse_yaml(preset, "preset")["gradient"];
    return (gradient.is_map() ? gradient["stops"] : gradient).items().size();
}

/// Bakes a preset, and imports the texture.
std::string reimported(const std::string& yaml, double tolerance = 1) {
    const Scratch scratch;
    const Texture texture = baked(yaml);
    const fs::path file = scratch / (is_float(texture.depth()) ? "ramp.exr" : "ramp.png");
    write_picture(file, texture.clone(), {"painting"}, false);
    const std::string preset =
        import_texture(file, {.preset = scratch / "ramp.yaml", .tolerance = tolerance}).text;
    INFO(yaml << "\nbecame\n" << preset);
    CHECK(codes_between(baked(preset), texture) <= tolerance);
    return preset;
}

/// Returns false if the gradient is refused.
bool check_import_equals_bake(const fs::path& file, std::string_view name) {
    ForeignGradient gradient;
    if (attempt([&] { gradient = GradientFile(file).pick(Node::scalar(std::string(name), {})); }))
        return false;
    const std::string preset = import_gradient(gradient, name, {}).text;
    INFO(file << "\n" << preset);
    for (const int width : {256, 1000}) {
        const std::string size = fmt::format("size: {}x1\n", width);
        const std::string direct =
            fmt::format("{}gradient: {{file: '{}', name: '{}'}}",
                        gradient.spec.hdr ? "depth: half\n" : "", path_text(file), name);
        // Halves above 4 are a code apart.
        CHECK(codes_between(baked(size + preset), baked(size + direct)) <=
              (gradient.spec.hdr ? 2 : 1));
    }
    return true;
}

} // namespace

TEST_CASE("importing a gradient and baking it equals baking the file") {
    std::vector<fs::path> files = gradient_samples();
    std::vector<std::string> expected{"dusk.grd Static", "dusk.svg loop"};
    if (fs::exists(corpus() / "gradients")) {
        std::ranges::copy_if(files_under(corpus() / "gradients"), std::back_inserter(files),
                             is_gradient_file);
        expected.insert(expected.end(), {"custom-pantone.grd My Custom Gradient 3-Pantone",
                                         "noise-cyrillic-name.grd Шумный градиент в ЛАБе"});
    }
    std::vector<std::string> refused;
    for (const fs::path& path : files) {
        const GradientFile file(path);
        for (const std::string_view name : file.names())
            if (!check_import_equals_bake(path, name))
                refused.push_back(fmt::format("{} {}", path_text(path.filename()), name));
    }
    CHECK(refused == expected);
}

TEST_CASE("random GIMP curves are fitted within one code") {
    Random random(5);
    const Scratch scratch;
    for (int trial = 0; trial < 60; ++trial) {
        const int count = random.integer(1, 4);
        std::string text = fmt::format("GIMP Gradient\n{}\n", count);
        double left = 0;
        for (int i = 1; i <= count; ++i) {
            const double right = i == count ? 1 : random.uniform(left, 1);
            text += fmt::format("{:.6f} {:.6f} {:.6f}", left, random.uniform(left, right), right);
            for (int part = 0; part < 8; ++part)
                text += fmt::format(" {:.6f}", random.uniform());
            text += fmt::format(" {} {}\n", random.integer(0, 5), random.integer(0, 2));
            left = right;
        }
        scratch.write("random.ggr", text);
        INFO(text);
        CHECK(check_import_equals_bake(scratch / "random.ggr", "1"));
    }
}

TEST_CASE("a texture baked from n plain stops comes back with at most n + 2") {
    Random random(7);
    for (int trial = 0; trial < 150; ++trial) {
        const int count = random.integer(2, 10);
        std::string yaml =
            fmt::format("size: {}\ndepth: {}\ngradient:\n",
                        trial % 5 == 0 ? random.integer(64, 2000) : 256, trial % 7 == 0 ? 16 : 8);
        for (int i = 0; i < count; ++i)
            yaml += fmt::format("  - {{at: {:.3f}, color: '{}{}'}}\n", random.uniform(),
                                random.hex_color(), trial % 4 == 0 && i % 2 == 0 ? "40" : "");
        INFO(yaml);
        CHECK(stops_in(reimported(yaml)) <= static_cast<size_t>(count) + 2);
    }
}

TEST_CASE("hard edges stay hard at any size") {
    const std::string bands = "gradient: {ease: step, stops: [{at: 0, color: '#203040'}, {at: "
                              "0.25, color: '#a06050'}, {at: 0.75, color: '#fff0e0'}]}";
    const std::string preset = reimported("size: 64\n" + bands);
    CHECK(stops_in(preset) == 3);
    CHECK(codes_between(baked(replace_all(preset, "64x4", "2048x4")),
                        baked("size: 2048\n" + bands)) <= 0);
    const std::string saw =
        reimported("gradient: [black, {at: 0.5, color: red}, {at: 0.5, color: blue}, white]");
    CHECK(stops_in(saw) == 4);
    CHECK(codes_at(baked(replace_all(saw, "256x4", "4096x4")), 2048)[2] == 255);
}

TEST_CASE("curves, other spaces and evenly spaced texels are recognised") {
    CHECK(stops_in(reimported("gradient: {space: oklab, stops: [red, blue]}")) == 2);
    CHECK(stops_in(reimported("gradient: {space: linear, stops: [black, orange]}")) == 2);
    CHECK(stops_in(reimported(
              "gradient: [{at: 0.4, color: '#524', ease: smooth}, {at: 0.55, color: '#fed'}]")) ==
          2);
    CHECK(stops_in(reimported("size: 16\ntexels: ends\ngradient: [black, white]")) == 2);
    CHECK(stops_in(reimported("gradient: [teal]")) == 1);
}

TEST_CASE("the tolerance trades stops for error, at any depth") {
    const std::string wavy = "formula: 0.5 + 0.4 * sin(u * rgb(9, 14, 20))";
    CHECK(stops_in(reimported(wavy, 8)) < stops_in(reimported(wavy, 1)));
    reimported(wavy, 0);
    reimported("depth: 16\n" + wavy, 0.1);
    reimported("depth: half\n" + wavy);
    CHECK_CONTAINS(reimported("depth: float\ngradient: [black, {color: orange, intensity: 6}]"),
                   "intensity");
}

TEST_CASE("a wide ramp of noise comes back within the tolerance") {
    reimported("size: 2048x1\nformula: fract(sin(u * 9127) * 999)");
}

TEST_CASE("vertical ramps, atlases and grids are recognised") {
    CHECK_CONTAINS(reimported("size: 8x128\ngradient: {along: v, stops: [navy, gold]}"),
                   "along: v");
    CHECK(parse_yaml(reimported("rows: [[black, red], [navy, teal, white], ['#0000', lime]]"),
                     "")["rows"]
              .items()
              .size() == 3);
    CHECK_CONTAINS(reimported("grid: [['#c03020', '#f0f0e0'], ['#101020', '#2040c0']]"),
                   "[\"#c03020\", \"#f0f0e0\"]");
    CHECK(
        parse_yaml(reimported("grid: [[red, white, gold], [teal, gray, navy], [black, blue, tan]]"),
                   "")["grid"]
            .items()
            .size() == 3);
    CHECK_CONTAINS(
        reimported("grid: {space: oklab, colors: [['#c07060', tan], [gray, '#6070c0']]}"),
        "space: oklab");
}

TEST_CASE("real ramps go to a preset and back") {
    SKIP_UNLESS(fs::exists(corpus()), "the corpus is absent");
    int ramps = 0;
    for (const fs::path& file : corpus_pictures()) {
        const Texture texture = read_picture(file).texture;
        if (find_layout(texture).kind == TextureKind::surface)
            continue;
        INFO(file);
        CHECK(codes_between(baked(import_texture(file, {}).text), texture) <= 1);
        ++ramps;
    }
    CHECK(ramps >= 20);
}

TEST_CASE("an imported preset takes the texture's place, but never destroys it") {
    const Scratch scratch;

    write_picture(scratch / "art/skin.png", baked("size: 128x2\ndepth: 16\nformula: sin(u)"),
                  {"painting"}, true);
    CHECK_CONTAINS(scratch.must("rampkit import art/skin.png -o presets/"), "error: at most");
    const std::string preset = scratch.read("presets/skin.yaml");
    CHECK_CONTAINS(preset, "output: \"../art/skin.png\"\nsize: 128x2\ndepth: 16\nencoding: srgb");
    CHECK_CONTAINS(scratch.refusal("rampkit bake presets/skin.yaml"), "--force");
    scratch.write("presets/skin.yaml", "dither: true\n" + preset);
    CHECK_CONTAINS(scratch.refusal("rampkit import art/skin.png -o presets/"), "edited");
}

TEST_CASE("a 2D texture that no grid serves is kept as an image") {
    const Scratch scratch;
    scratch.write("rings.yaml", "size: 64\nformula: fract(9 * (u * u + v * v))");
    scratch.must("rampkit bake rings.yaml -o art/rings.png");
    CHECK_CONTAINS(scratch.must("rampkit import art/rings.png && rampkit bake art/rings.yaml"),
                   "no grid serves");
    CHECK(same_pixels(scratch.texture("art/rings-baked.png"), scratch.texture("art/rings.png")));
}

TEST_CASE("gradient files are inputs, and import lists and picks their gradients") {
    const Scratch scratch;
    for (const fs::path& file : gradient_samples())
        fs::copy(file, scratch / "");
    CHECK(scratch.must("rampkit import --list dusk.svg") == "dusk\nuse\nloop\n");
    scratch.must("rampkit import dusk.svg --name use && rampkit bake dusk-use.yaml");
    CHECK(scratch.has("dusk-use.png"));
    CHECK_CONTAINS(scratch.refusal("rampkit import dusk.svg --name dusc"), "did you mean 'dusk'");
    scratch.must(
        "cp dusk.hex '$a.hex' && rampkit bake '$a.hex' && rampkit preview dusk.ggr -o ball.png");
    CHECK(codes_at(scratch.texture("$a.png"), 255) == Codes{0, 0, 255, 255});

    scratch.write("empty.gpl", "GIMP Palette\n");
    CHECK_CONTAINS(scratch.refusal("rampkit import empty.gpl old.grd"), "no colours");
    CHECK(scratch.has("old.yaml"));
    CHECK_CONTAINS(scratch.refusal("rampkit import dusk.gpl dusk.hex"), "another input");
    scratch.must("rampkit import 'linear-gradient(red, blue 40px)'");
    CHECK_CONTAINS(scratch.read("gradient.yaml"), "blue 40px");
}

} // namespace rampkit::test
