#include "fuzz/targets.hpp"

#include "base/yaml.hpp"
#include "check/baseline.hpp"
#include "check/project/project.hpp"
#include "color/css_color.hpp"
#include "engine/engine.hpp"
#include "engine/godot_uniform.hpp"
#include "engine/shader/shader.hpp"
#include "expr/program.hpp"
#include "gradient/css_gradient.hpp"
#include "gradient/formats/formats.hpp"
#include "gradient/gradient.hpp"
#include "preset/asset.hpp"
#include "preset/bake.hpp"
#include "preset/recognise.hpp"
#include "preset/variables.hpp"
#include "render/sphere.hpp"
#include "texture/codecs/codec.hpp"

namespace rampkit::test {
namespace {

void evaluate(GradientSpec spec) {
    const Gradient gradient(std::move(spec));
    for (const double position : {0.0, 0.3, 1.0})
        for (const double value : gradient.at(position))
            if (!std::isfinite(value))
                throw std::logic_error("a gradient gave a colour that is not finite");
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

void fuzz_preset(std::string_view bytes) {
    resembles_preset(bytes);
    const Node root = parse_yaml(bytes, "fuzz");
    const std::vector<std::string> variants = variant_names(root);
    Preset preset{.name = "fuzz",
                  .root = expand_variables(root, variants.empty() ? "" : variants[0])};
    if (const Node size = preset.root["size"])
        read_size(size);
    preset.root = preset.root.with("size", Node::scalar("9x12", {})); // to stay quick
    bake(preset, preset.default_output());
}

void fuzz_model(std::string_view bytes) {
    static const Asset asset = preset_asset(load_presets("fake-brdf-corners")[0]);
    const Look look{parse_model(parse_yaml(bytes, "fuzz"), "fuzz")};
    print_shader({look.model_for(&asset), "fuzz"}, ShaderTarget::glsl);
    render_sphere(look.material_for(&asset), {.size = 2, .samples = 1});
}

void fuzz_config(std::string_view bytes) {
    attempt([&] { Baseline(bytes, "baseline.json"); });
    const Project project = parse_project(parse_yaml(bytes, "fuzz"), "rampkit.yaml");
    std::ignore = project.config_for("Assets/Characters/hero_ramp.png");
}

/// Every reader gets every input.
void fuzz_gradient_file(std::string_view bytes) {
    for (const char* name :
         {"a.css", "a.ggr", "a.grd", "a.svg", "a.asset", "a.tres", "a.gpl", "a.hex", "a.ase"})
        attempt([&] {
            for (const GradientEntry& entry : find_gradients(bytes, name))
                attempt([&] { evaluate(entry.read().spec_for(256)); });
        });
}

/// An edit must also leave a sidecar that reads back as it was asked to.
void read_and_edit(const Engine& engine, const Sidecar& sidecar) {
    engine.read(sidecar);
    const ImportChange change{faithful_import({})};
    const std::string edited = engine.edit(sidecar, change);
    std::vector<ImportCase> cases;
    if (const auto error = attempt([&] {
            cases = engine.read({edited, sidecar.file, sidecar.texture_size});
        }))
        throw std::logic_error(std::string("an edit damaged a sidecar: ") + error->what());
    if (!cases.empty() && change.concerns(cases[0], Aspect::mipmaps))
        throw std::logic_error("an edit did not take effect");
}

void fuzz_sidecar(std::string_view bytes) {
    const Sidecar sidecar{bytes, "ramp.png.sidecar", {256, 20}};
    attempt([&] { read_and_edit(unity_engine, sidecar); });
    attempt([&] {
        if (const Engine* godot = godot_of(sidecar))
            read_and_edit(*godot, sidecar);
    });
    const GodotUniform uniform(bytes, "cel.gdshader", "ramp", true);
    ImportCase import;
    uniform.apply_to(import);
    std::ignore = uniform.edited(faithful_import({}));
}

void fuzz_picture(std::string_view bytes) {
    for (const Codec& codec : codecs())
        if (codec.decode != nullptr && bytes.starts_with(codec.signature))
            codec.decode(bytes, "fuzz");
}

constexpr auto targets = std::to_array<Named<FuzzTarget>>({
    {"color", fuzz_color},
    {"css", fuzz_css},
    {"expression", fuzz_expression},
    {"preset", fuzz_preset},
    {"model", fuzz_model},
    {"config", fuzz_config},
    {"gradient-file", fuzz_gradient_file},
    {"sidecar", fuzz_sidecar},
    {"picture", fuzz_picture},
});

} // namespace

std::span<const Named<FuzzTarget>> fuzz_targets() {
    return targets;
}

} // namespace rampkit::test
