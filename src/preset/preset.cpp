#include "preset/preset.hpp"

#include "base/embedded.hpp"
#include "base/limits.hpp"
#include "base/yaml.hpp"
#include "gradient/css_gradient.hpp"
#include "model/library.hpp"
#include "preset/gradient_file.hpp"
#include "preset/recognise.hpp"
#include "preset/variables.hpp"

namespace rampkit {
namespace {

bool is_builtin_preset(const std::string& input) {
    return std::ranges::binary_search(builtin_preset_names(), lowercase(input));
}

/// `document` is a Preset whose root is still as written.
std::vector<Preset> variants_of(const Preset& document, const PresetOptions& options) {
    const Node& root = document.root;
    if (!root.is_map())
        root.fail("a preset is a set of keys, and this has none",
                  "start with: gradient: [black, white]");
    check_format_version(root);
    std::vector<std::string> names = variant_names(root);
    if (options.variant) {
        const std::string& wanted = options.variant.text();
        if (std::ranges::find(names, wanted) == names.end())
            options.variant.fail(
                fmt::format("{} has no variant {}", document.input, in_quotes(wanted)),
                suggestion(wanted, std::vector<std::string_view>(names.begin(), names.end())));
        names = {wanted};
    }
    if (names.empty())
        names.emplace_back();

    std::vector<Preset> presets(names.size(), document);
    for (size_t i = 0; i < names.size(); ++i) {
        presets[i].variant = names[i];
        presets[i].overrides = options.overrides;
        presets[i].root = expand_variables(root, names[i]);
        for (const auto& [key, value] : options.overrides)
            presets[i].root = presets[i].root.with(key, value);
    }
    return presets;
}

Preset file_document(const fs::path& file, Node root) {
    return {.name = path_text(file.stem()),
            .file = file,
            .input = path_text(file),
            .root = std::move(root)};
}

/// The preset that would stand beside a gradient file and refer to it.
Preset gradient_file_document(const fs::path& file) {
    const Place place = place_of(file);
    std::string name = path_text(file.filename());
    if (name.starts_with('$')) // which would name a variable
        name.insert(0, "./");
    const Node nothing = Node::map({}, place);
    Node root = nothing.with("gradient", nothing.with("file", Node::scalar(name, place)));
    if (GradientFile(file).pick({}).spec.hdr)
        root = root.with("depth", Node::scalar("half", place));
    return file_document(file, root);
}

Preset load_document(const std::string& input) {
    const fs::path path = to_path(input);
    if (is_model_file(path) ||
        (!is_preset_input(input) && std::ranges::binary_search(builtin_model_names(), input)))
        throw Error({input}, "this is a model, not a preset", "give it to --model");
    if (is_yaml_file(path))
        return file_document(path, load_yaml(path));
    if (is_builtin_preset(input)) {
        const std::string name = lowercase(input);
        const std::string file = "presets/" + name + ".yaml";
        return {.name = name, .input = name, .root = parse_yaml(embedded_file(file), file)};
    }
    if (is_css_gradient(input)) {
        const Node css = Node::scalar(input, {"<gradient>", 1, 1});
        return {.name = "gradient",
                .input = input,
                .root = Node::map({}, css.place()).with("gradient", css)};
    }
    if (is_gradient_file(path))
        return gradient_file_document(path);
    if (is_file(path))
        throw Error(
            {input}, "this is not a preset",
            "a preset's name ends in .yaml; to use a picture, write a preset with 'image:'");
    const auto nearest = nearest_word(input, builtin_preset_names());
    throw Error({input}, "there is no such file or built-in preset",
                nearest ? fmt::format("did you mean '{}'?", *nearest)
                        : "check the path, or see: rampkit list presets");
}

} // namespace

std::string Preset::full_name() const {
    return variant.empty() ? name : name + "_" + variant;
}

fs::path Preset::output_name() const {
    const Node output = root["output"];
    if (!output) {
        const auto depth = root["depth"].optional_choice(depth_names);
        return to_path(full_name() + (depth && is_float(*depth) ? ".exr" : ".png"));
    }
    const std::string& pattern = output.text();
    fs::path path = path_beside({}, replace_all(pattern, "{variant}", variant));
    if (variant.empty() || pattern.find("{variant}") != std::string::npos)
        return path;
    return path.replace_filename(
        to_path(path_text(path.stem()) + "_" + variant + path_text(path.extension())));
}

std::string Preset::reference_from(const fs::path& folder) const {
    return file.empty() ? input : path_text(relative_path(file, folder));
}

std::vector<std::string_view> builtin_preset_names() {
    return embedded_names("presets/", ".yaml");
}

bool is_preset_input(const std::string& input) {
    return is_yaml_file(to_path(input)) || is_builtin_preset(input) || is_css_gradient(input) ||
           is_gradient_file(to_path(input));
}

std::vector<Preset> load_presets(const std::string& input, const PresetOptions& options) {
    return variants_of(load_document(input), options);
}

std::optional<std::vector<Preset>> load_if_preset(const fs::path& file,
                                                  const PresetOptions& options) {
    Node root;
    if (auto error = attempt([&] { root = load_yaml(file); })) {
        if (resembles_preset(read_file(file, limits::gradient_file_bytes).view()))
            throw std::move(*error);
        return std::nullopt;
    }
    if (!resembles_preset(root))
        return std::nullopt;
    if (options.variant && !root["variants"][options.variant.text()])
        return std::vector<Preset>{};
    return variants_of(file_document(file, root), options);
}

WrittenSize read_size(const Node& node) {
    std::vector<std::string> sides;
    if (node.is_list()) {
        for (const Node& item : node.items())
            sides.push_back(item.text());
    } else {
        const std::string text = replace_all(lowercase(node.text()), "\u00D7", "x");
        for (const std::string_view side : split(text, 'x'))
            sides.emplace_back(side);
    }
    const auto side = [&](size_t index) {
        const std::optional<double> value =
            index < sides.size() ? parse_number(sides[index]) : std::nullopt;
        if (!value || *value != std::floor(*value) || sides.size() > 2)
            node.fail("this is not a size", "write it like 256, 256x4 or [256, 4]");
        return static_cast<int64_t>(clamp(*value, -1e18, 1e18));
    };
    return {side(0), sides.size() > 1 ? std::optional(side(1)) : std::nullopt};
}

} // namespace rampkit
