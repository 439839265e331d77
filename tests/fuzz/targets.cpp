#include "fuzz/targets.hpp"

#include "base/yaml.hpp"
#include "color/css_color.hpp"
#include "expr/program.hpp"
#include "gradient/css_gradient.hpp"
#include "gradient/gradient.hpp"
#include "preset/asset.hpp"
#include "preset/bake.hpp"
#include "preset/recognise.hpp"
#include "preset/variables.hpp"
#include "render/sphere.hpp"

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

void fuzz_color(std::string_view bytes) { hex_text(parse_color(bytes, {}).color); }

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
    Preset preset{.name = "fuzz", .root = expand_variables(root, variants.empty() ? "" : variants[0])};
    if (const Node size = preset.root["size"])
        read_size(size);
    preset.root = preset.root.with("size", Node::scalar("9x12", {})); // to stay quick
    bake(preset, preset.default_output());
}

void fuzz_model(std::string_view bytes) {
    static const Asset asset = preset_asset(load_presets("fake-brdf-corners")[0]);
    const Look look{parse_model(parse_yaml(bytes, "fuzz"), "fuzz")};
    render_sphere(look.material_for(&asset), {.size = 2, .samples = 1});
}

constexpr auto targets = std::to_array<Named<FuzzTarget>>({
    {"color", fuzz_color},
    {"css", fuzz_css},
    {"expression", fuzz_expression},
    {"preset", fuzz_preset},
    {"model", fuzz_model},
});

} // namespace

std::span<const Named<FuzzTarget>> fuzz_targets() { return targets; }

} // namespace rampkit::test
