#include "cli/flags.hpp"

#include "model/library.hpp"

namespace rampkit {

std::vector<Setting> read_settings(std::span<const Node> flags) {
    std::vector<Setting> settings;
    for (const Node& flag : flags) {
        const std::string_view text = flag.text();
        const size_t equals = text.find('=');
        if (equals == std::string_view::npos)
            flag.fail(in_quotes(text) + " has no value", "write it as name=value");
        const std::string name(trim(text.substr(0, equals)));
        const std::string value(trim(text.substr(equals + 1)));
        settings.push_back({Node::scalar(name, flag.place()),
                            Node::scalar(value, {flag.place().file + " " + name})});
    }
    return settings;
}

void require_params(std::span<const Setting> settings, std::span<const Model> models) {
    for (const Setting& setting : settings) {
        const auto has_it = [&](const Model& model) {
            return model.find_param(setting.name.text()) != nullptr;
        };
        if (std::ranges::none_of(models, has_it))
            Model(models.front()).set(setting.name, setting.value); // which words the refusal
    }
}

void LookFlags::declare(Arguments& arguments) {
    arguments.option("--model MODEL", model_,
                     "A built-in's name or a .model.yaml file (default: the texture's own)");
    declare_all_but_model(arguments);
}

void LookFlags::declare_all_but_model(Arguments& arguments) {
    arguments.repeated("--set NAME=VALUE", settings_, "Override a parameter of the model");
    arguments.option("--workflow NAME", workflow_,
                     "linear or gamma (default: the project's, else linear)");
    arguments.option("--encoding NAME", encoding_, "Read textures as srgb, linear or data");
}

Looks LookFlags::read() const {
    return {{.model = model_ ? std::optional(load_model(model_)) : std::nullopt,
             .settings = read_settings(settings_),
             .hints = {.encoding = encoding_.optional_choice(encoding_names)}},
            workflow_.optional_choice(workflow_names)};
}

void LookFlags::refuse_with(std::string_view flag) const {
    for (const Node& given :
         {model_, workflow_, encoding_, settings_.empty() ? Node() : settings_[0]})
        if (given)
            given.fail(fmt::format("nothing is shaded with {}", flag), "leave out one of the two");
}

bool wants_json(const Node& format) {
    constexpr auto formats = std::to_array<Named<bool>>({{"text", false}, {"json", true}});
    return format.optional_choice(formats).value_or(false);
}

fs::path output_file(const Node& flag, std::string_view name) {
    const fs::path path = flag ? to_path(flag.text()) : fs::path();
    return path.empty() || names_folder(path) ? path / to_path(name) : path;
}

fs::path sheet_file(const Node& flag, std::string_view name) {
    fs::path path = output_file(flag, name);
    if (is_float(writable_depths(path, flag.place()).front()))
        flag.fail("this picture has 8 bits", "write a .png file");
    return path;
}

} // namespace rampkit
