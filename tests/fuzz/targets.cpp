#include "fuzz/targets.hpp"

#include "base/yaml.hpp"
#include "check/baseline.hpp"
#include "check/project/glob.hpp"
#include "check/project/project.hpp"
#include "color/css_color.hpp"
#include "engine/engine.hpp"
#include "engine/godot_uniform.hpp"
#include "engine/shader/shader.hpp"
#include "expr/program.hpp"
#include "gradient/css_gradient.hpp"
#include "gradient/formats/formats.hpp"
#include "gradient/gradient.hpp"
#include "preset/bake.hpp"
#include "preset/import/import.hpp"
#include "preset/look.hpp"
#include "preset/recognise.hpp"
#include "preset/variables.hpp"
#include "render/sphere.hpp"
#include "texture/codecs/codec.hpp"
#include "texture/codecs/tga.hpp"

#include <libdeflate.h>

namespace rampkit::test {
namespace {

/// Throws what no target catches, so that the input counts as a fault.
void require(bool holds, const std::string& fault) {
    if (!holds)
        throw std::logic_error(fault);
}

template <class Work>
void must_succeed(const std::string& fault, const Work& work) {
    if (const auto error = attempt(work))
        require(false, fault + ": " + error->what());
}

void evaluate(GradientSpec spec) {
    const Gradient gradient(std::move(spec));
    for (const double position : {0.0, 0.3, 1.0})
        for (const double value : gradient.at(position))
            require(std::isfinite(value), "a gradient gave a colour that is not finite");
    ColorBlock block;
    gradient.fill(lane_indices() / 255, Encoding::linear, block);
}

void fuzz_color(std::string_view bytes) {
    hex_text(parse_color(bytes, {}).color);
}

void fuzz_css(std::string_view bytes) {
    if (is_css_gradient(bytes))
        evaluate(parse_css_gradient(bytes, {}, 256));
}

void fuzz_expression(std::string_view bytes) {
    const Scope scope{{"x", variable_expr("x", Type::scalar)}};
    Lanes result;
    Program({channel_expr(parse_expr(bytes, {}, scope), 1)}, {.inputs = {{"x", 0}}})
        .run(std::array{&lane_indices()}, std::array{&result});
}

void bake_small(std::string_view text) {
    const Node root = parse_yaml(text, "fuzz");
    const std::vector<std::string> variants = variant_names(root);
    Preset preset{.name = "fuzz",
                  .root = expand_variables(root, variants.empty() ? "" : variants[0])};
    if (const Node size = preset.root["size"])
        read_size(size);
    preset.root = preset.root.with("size", Node::scalar("9x12", {}));
    bake(preset, preset.default_output());
}

void fuzz_preset(std::string_view bytes) {
    resembles_preset(bytes);
    bake_small(bytes);
}

void fuzz_model(std::string_view bytes) {
    static const Asset asset = preset_asset(load_presets("fake-brdf-corners")[0]);
    const Look look{parse_model(parse_yaml(bytes, "fuzz"), "fuzz")};
    print_shader({look.model_for(&asset), "fuzz"}, ShaderTarget::glsl);
    render_sphere(look.material_for(&asset), {.size = 2, .samples = 1});
}

void fuzz_config(std::string_view bytes) {
    const char* texture = "Assets/Characters/hero_ramp.png";
    matches_glob(bytes.substr(0, bytes.size() / 2), bytes.substr(bytes.size() / 2));
    attempt([&] { std::ignore = Baseline(bytes, "baseline.json").accepts(texture, "wrap"); });
    std::ignore = parse_project(parse_yaml(bytes, "fuzz"), "rampkit.yaml").config_for(texture);
}

/// What `import` writes for a gradient must bake.
void read_and_import(std::string_view bytes, const std::string& file) {
    GradientEntries entries = find_gradients(bytes, file);
    entries.resize(std::min<size_t>(entries.size(), 4)); // to stay quick
    for (const GradientEntry& entry : entries)
        attempt([&] {
            const ForeignGradient gradient = entry.read();
            evaluate(gradient.spec_for(256));
            if (std::hash<std::string_view>()(bytes) % import_one_in != 0)
                return;
            const std::string text = import_gradient(gradient, entry.name, {"fuzz.yaml"}).text;
            must_succeed("an imported preset does not bake", [&] { bake_small(text); });
        });
}

void require_edited(const ImportCase& import, const ImportChange& change) {
    using enum Aspect;
    for (const Aspect aspect :
         {wrap_u, wrap_v, filter, mipmaps, compression, srgb, channels, alpha})
        require(!change.concerns(import, aspect), "an edit did not take effect");
}

/// An edit must leave settings that read back as it asked.
void read_and_edit(const Engine& engine, std::string_view bytes) {
    const auto sidecar = [](std::string_view text) { return Sidecar{text, "fuzz", {256, 20}}; };
    engine.read(sidecar(bytes));
    const ImportChange change{faithful_import({})};
    const std::string edited = engine.edit(sidecar(bytes), change);
    must_succeed("an edit damaged a sidecar", [&] {
        for (const ImportCase& import : engine.read(sidecar(edited)))
            require_edited(import, change);
    });
}

void fuzz_godot_import(std::string_view bytes) {
    if (const Engine* godot = godot_of({bytes, "fuzz"}))
        read_and_edit(*godot, bytes);
}

void fuzz_godot_uniform(std::string_view bytes) {
    for (const bool godot4 : {true, false}) {
        const ImportChange change{faithful_import({})};
        const std::string edited =
            GodotUniform(bytes, "fuzz", "ramp", godot4).edited(change.wanted);
        must_succeed("an edit damaged a shader", [&] {
            ImportCase import;
            GodotUniform(edited, "fuzz", "ramp", godot4).apply_to(import);
            require_edited(import, change);
        });
    }
}

/// The mark that a picture holds must survive being written again.
void decode(std::string_view bytes, std::string_view extension) {
    const Codec& codec = *std::ranges::find(codecs(), extension, &Codec::name);
    if (!bytes.starts_with(codec.signature))
        return;
    const std::optional<Mark> mark = codec.decode(bytes, "fuzz").mark;
    require(!mark || mark->kind != texture_kind || parse_mark(mark_text(*mark)) == mark,
            "a mark changed on being written");
}

void fuzz_vtf(std::string_view bytes) {
    attempt([&] { read_and_edit(source_engine, bytes); });
    decode(bytes, ".vtf");
}

/// Mends each chunk's checksum first, or no changed chunk would reach the reader.
void fuzz_png(std::string_view bytes) {
    std::vector<char> png(bytes.begin(), bytes.end());
    for (size_t chunk = 8, length = 0; chunk + 12 <= png.size(); chunk += length + 12, length = 0) {
        for (size_t i = 0; i < 4; ++i)
            length = length << 8 | static_cast<uint8_t>(png[chunk + i]);
        if (chunk + length + 12 > png.size())
            break;
        const uint32_t checksum = libdeflate_crc32(0, &png[chunk + 4], length + 4);
        for (size_t i = 0; i < 4; ++i)
            png[chunk + 8 + length + i] = static_cast<char>(checksum >> (24 - 8 * i));
    }
    decode({png.data(), png.size()}, ".png");
}

constexpr auto targets = std::to_array<Named<FuzzTarget>>({
    {"color", fuzz_color},
    {"css", fuzz_css},
    {"expression", fuzz_expression},
    {"preset", fuzz_preset},
    {"model", fuzz_model},
    {"config", fuzz_config},
    {"ase", [](auto bytes) { read_and_import(bytes, "fuzz.ase"); }},
    {"css-file", [](auto bytes) { read_and_import(bytes, "fuzz.css"); }},
    {"ggr", [](auto bytes) { read_and_import(bytes, "fuzz.ggr"); }},
    {"godot-gradient", [](auto bytes) { read_and_import(bytes, "fuzz.tres"); }},
    {"gpl", [](auto bytes) { read_and_import(bytes, "fuzz.gpl"); }},
    {"grd", [](auto bytes) { read_and_import(bytes, "fuzz.grd"); }},
    {"hex", [](auto bytes) { read_and_import(bytes, "fuzz.hex"); }},
    {"svg", [](auto bytes) { read_and_import(bytes, "fuzz.svg"); }},
    {"unity-gradient", [](auto bytes) { read_and_import(bytes, "fuzz.asset"); }},
    {"unity-meta", [](auto bytes) { read_and_edit(unity_engine, bytes); }},
    {"godot-import", fuzz_godot_import},
    {"godot-uniform", fuzz_godot_uniform},
    {"dds", [](auto bytes) { decode(bytes, ".dds"); }},
    {"ktx2", [](auto bytes) { decode(bytes, ".ktx2"); }},
    {"png", fuzz_png},
    {"tga", [](auto bytes) { decode_tga(bytes, "fuzz"); }},
    {"vtf", fuzz_vtf},
});

} // namespace

std::span<const Named<FuzzTarget>> fuzz_targets() {
    return targets;
}

} // namespace rampkit::test
