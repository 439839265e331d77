#include "model/library.hpp"

#include "base/embedded.hpp"
#include "base/yaml.hpp"

#include <mutex>

namespace rampkit {
namespace {

constexpr std::string_view model_folder = "presets/models/";
constexpr std::string_view model_suffix = ".model.yaml";

} // namespace

std::vector<std::string_view> builtin_model_names() {
    return embedded_names(model_folder, model_suffix);
}

const Model& builtin_model(std::string_view name) {
    static std::mutex mutex;
    static std::map<std::string, Model, std::less<>> parsed;
    const std::scoped_lock lock(mutex);
    if (const auto found = parsed.find(name); found != parsed.end())
        return found->second;
    const std::string file = fmt::format("{}{}{}", model_folder, name, model_suffix);
    Model model = parse_model(parse_yaml(embedded_file(file), file), std::string(name));
    return parsed.emplace(name, std::move(model)).first->second;
}

bool is_model_file(const fs::path& path) {
    return is_yaml_file(path) && extension_of(path.stem()) == ".model";
}

Model load_model(const Node& reference, const fs::path& holder) {
    const std::string& text = reference.text();
    const std::vector<std::string_view> names = builtin_model_names();
    if (std::ranges::find(names, lowercase(text)) != names.end())
        return builtin_model(lowercase(text));

    const fs::path path = path_beside(holder, text);
    if (!is_yaml_file(path))
        reference.fail("unknown model " + in_quotes(text), suggestion(text, names));
    require_file(path, reference.place());
    Model model = parse_model(load_yaml(path),
                              path_text(is_model_file(path) ? path.stem().stem() : path.stem()));
    model.file = path;
    return model;
}

std::string model_reference(const Model& model, const fs::path& folder) {
    return model.file.empty() ? model.name : path_text(relative_path(model.file, folder));
}

const Model& assumed_model(TextureKind kind) {
    return builtin_model(kind == TextureKind::atlas     ? "atlas-ramp"
                         : kind == TextureKind::surface ? "fake-brdf"
                                                        : "half-lambert-ramp");
}

} // namespace rampkit
