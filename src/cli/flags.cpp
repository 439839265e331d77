#include "cli/flags.hpp"

namespace rampkit {

Setting read_setting(const Node& flag) {
    const std::string_view text = flag.text();
    const size_t equals = text.find('=');
    if (equals == std::string_view::npos)
        flag.fail(in_quotes(text) + " has no value", "write it as name=value");
    const std::string name(trim(text.substr(0, equals)));
    return {
        Node::scalar(name, flag.place()),
        Node::scalar(std::string(trim(text.substr(equals + 1))), {flag.place().file + " " + name})};
}

std::vector<Setting> read_settings(std::span<const Node> flags) {
    std::vector<Setting> settings;
    for (const Node& flag : flags)
        settings.push_back(read_setting(flag));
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

} // namespace rampkit
