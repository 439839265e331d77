#include "check/project/project.hpp"

#include "base/yaml.hpp"
#include "check/project/glob.hpp"
#include "check/rule.hpp"
#include "model/library.hpp"

namespace rampkit {
namespace {

constexpr auto rule_levels = std::to_array<Named<std::optional<Severity>>>({
    {"error", Severity::error},
    {"warning", Severity::warning},
    {"note", Severity::note},
    {"off", std::nullopt},
});

std::vector<Node> one_or_many(const Node& node) {
    if (node.is_list())
        return {node.items().begin(), node.items().end()};
    return node ? std::vector{node} : std::vector<Node>{};
}

std::string rule_named(const Node& name) {
    std::string text = lowercase(name.text());
    if (const auto names = rule_names(); std::ranges::find(names, text) == names.end())
        name.fail("unknown rule " + in_quotes(name.text()), suggestion(text, names));
    return text;
}

void read_rule_levels(const Node& holder, TextureConfig& config) {
    for (const auto& [name, level] : holder["rules"].entries())
        config.rules[rule_named(name)] = level.choice(rule_levels);
    const Node ignore = holder["ignore"];
    if (ignore.is_map())
        for (const Node::Entry& entry : ignore.entries())
            config.rules[rule_named(entry.key)] = std::nullopt;
    else
        for (const Node& name : one_or_many(ignore))
            config.rules[rule_named(name)] = std::nullopt;
}

fs::path path_in_project(const Node& written, const fs::path& file) {
    return path_beside(file, written.text()).lexically_normal();
}

Project::Entry read_texture_entry(const Node& node, const fs::path& file) {
    node.allow_keys({"files", "model", "set", "rules", "ignore", "shader", "golden", "table"});
    Project::Entry entry{.config = {.table = node["table"]}};
    for (const Node& pattern : one_or_many(node.required("files")))
        entry.patterns.push_back(
            Node::scalar(replace_all(pattern.text(), "\\", "/"), pattern.place()));
    TextureConfig& config = entry.config;
    if (const Node model = node["model"];
        model && !config.model.emplace(load_model(model, file)).reads_texture())
        model.fail("the model reads no texture",
                   "name the model of the shader that reads these files");
    for (const auto& [name, value] : node["set"].entries()) {
        config.settings.push_back({name, value});
        if (config.model)
            Model(*config.model).set(name, value);
    }
    read_rule_levels(node, config);
    if (const Node shader = node["shader"]) {
        if (shader.is_map())
            shader.allow_keys({"file", "uniform"});
        const Node written = shader.is_map() ? shader.required("file") : shader;
        config.shader = path_in_project(written, file);
        require_file(config.shader, written.place());
        config.uniform = shader["uniform"] ? shader["uniform"].text() : "ramp";
    }
    if (const Node golden = node["golden"])
        config.golden = path_in_project(golden, file);
    return entry;
}

} // namespace

bool Project::Entry::matches(const std::string& path) const {
    return std::ranges::any_of(
        patterns, [&](const Node& pattern) { return matches_glob(pattern.text(), path); });
}

void TextureConfig::update(const TextureConfig& later) {
    if (later.model)
        model = later.model;
    settings.insert(settings.end(), later.settings.begin(), later.settings.end());
    for (const auto& [rule, level] : later.rules)
        rules[rule] = level;
    if (!later.shader.empty()) {
        shader = later.shader;
        uniform = later.uniform;
    }
    if (!later.golden.empty())
        golden = later.golden;
    if (later.table)
        table = later.table;
}

void TextureConfig::apply_to(Asset& asset) const {
    if (model) {
        asset.encoding = asset.encoding_for(*model);
        asset.model = *model;
        asset.model_assumed = false;
        apply_settings(asset.model, settings); // Some may be for an earlier entry's model.
    } else {
        for (const auto& [name, value] : settings)
            asset.model.set(name, value);
    }
    asset.rows = asset.rows_for(asset.model);
    asset.model.set_rows(asset.rows);
    require_row(asset.model, settings);
}

std::vector<std::string> Project::preset_inputs() const {
    std::vector<std::string> inputs;
    for (const Node& written : presets) {
        const fs::path path = path_in_project(written, file);
        const std::vector<std::string_view> builtins = builtin_preset_names();
        const bool exists = is_folder(path) || is_file(path);
        if (!exists && std::ranges::find(builtins, written.text()) == builtins.end())
            require_file(path, written.place());
        inputs.push_back(exists ? path_text(path) : written.text());
    }
    return inputs;
}

void Project::set_destination(BatchOptions& options) const {
    options.output = output.empty() ? "" : path_text(output) + "/";
    options.default_engine = engine;
}

std::vector<PlannedOutput> Project::planned_outputs() const {
    BatchOptions options;
    set_destination(options);
    return plan_outputs(preset_inputs(), options);
}

std::string Project::path_from_root(const fs::path& texture) const {
    return path_text(relative_path(texture, file.parent_path()));
}

bool Project::lists(const fs::path& texture) const {
    const std::string path = path_from_root(texture);
    return std::ranges::any_of(textures, [&](const Entry& entry) { return entry.matches(path); });
}

TextureConfig Project::config_for(const fs::path& texture) const {
    const std::string path = path_from_root(texture);
    TextureConfig config = defaults;
    for (const Entry& entry : textures)
        if (entry.matches(path))
            config.update(entry.config);
    return config;
}

std::optional<fs::path> find_project_file(const fs::path& folder) {
    for (fs::path above = fs::absolute(folder / ".").lexically_normal();;
         above = above.parent_path()) {
        if (is_file(above / project_file_name))
            return relative_path(above / project_file_name, {});
        if (!above.has_relative_path())
            return std::nullopt;
    }
}

Project load_project(const fs::path& file) {
    return parse_project(load_yaml(file), file);
}

Project parse_project(const Node& root, const fs::path& file) {
    Project project{file};
    if (!root || root.kind() == Node::Kind::empty)
        return project;
    root.allow_keys(
        {"version", "presets", "output", "engine", "workflow", "rules", "ignore", "textures"});
    check_format_version(root);
    project.presets = one_or_many(root["presets"]);
    if (const Node output = root["output"])
        project.output = path_in_project(output, file);
    project.engine = root["engine"].optional_choice(engine_names).value_or(nullptr);
    project.workflow = root["workflow"].optional_choice(workflow_names);
    read_rule_levels(root, project.defaults);
    for (const Node& entry : one_or_many(root["textures"]))
        project.textures.push_back(read_texture_entry(entry, file));
    return project;
}

} // namespace rampkit
