#include "report/view/page.hpp"

#include "base/escape.hpp"
#include "base/parallel.hpp"
#include "model/library.hpp"

#include <fmt/ranges.h>

namespace rampkit {

void ViewPage::load_input(const FoundInput& found, ViewLoader& loader, const Look& look,
                          Input& input) {
    Input loaded{input.name};
    for (const ViewedAsset& viewed : loader.load(found)) {
        describer_.add(viewed, look, loaded.entry);
        loaded.workflow = viewed.workflow;
        std::ranges::copy(viewed.related_files, std::back_inserter(loaded.related_files));
        if (const Model& model = look.model ? *look.model : viewed.asset.model; !model.file.empty())
            loaded.own_models.push_back(model);
    }
    input = std::move(loaded);
}

std::vector<Error> ViewPage::load(std::span<const std::string> inputs, InputWatch* watch) {
    // The page switches the workflow itself, and needs to know what the linear one decodes.
    Look look{.settings = options_.settings};
    model_error_ = attempt([&] {
        if (options_.model)
            look.model = load_model(options_.model);
    });
    if (model_error_)
        return {*model_error_};
    ViewLoader loader(options_.variant, look.model);
    std::vector<FoundInput> found = find_inputs(inputs);
    std::set<std::string> named;
    std::erase_if(found, [&](const FoundInput& one) { return !named.insert(one.input).second; });

    std::map<std::string, Input> earlier;
    for (Input& input : std::exchange(inputs_, {}))
        earlier[input.name] = std::move(input);
    std::vector<size_t> changed;
    for (const FoundInput& one : found) {
        auto kept = earlier.extract(one.input);
        if (!kept || watch == nullptr || watch->has_changed(one.input))
            changed.push_back(inputs_.size());
        inputs_.push_back(kept ? std::move(kept.mapped()) : Input{one.input});
    }
    parallel_each(changed.size(), [&](size_t i) {
        Input& input = inputs_[changed[i]];
        input.error = attempt([&] { load_input(found[changed[i]], loader, look, input); });
    });

    std::vector<Error> errors;
    for (const size_t index : changed) {
        const Input& input = inputs_[index];
        if (input.error)
            errors.push_back(*input.error);
        for (const fs::path& file : input.related_files)
            if (watch != nullptr)
                watch->follow(file, input.name);
    }
    return errors;
}

size_t ViewPage::texture_count() const {
    size_t count = 0;
    for (const Input& input : inputs_)
        count += input.entry.textures.size();
    return count;
}

std::vector<Model> ViewPage::models() const {
    std::vector<Model> models;
    for (const Input& input : inputs_)
        models.insert(models.end(), input.own_models.begin(), input.own_models.end());
    for (const std::string_view name : builtin_model_names())
        models.push_back(builtin_model(name));
    return models;
}

std::string ViewPage::data() const {
    std::vector<std::string> menu;
    for (const std::string_view name : builtin_model_names())
        menu.push_back(string_literal(name));
    std::set<std::string> errors;
    if (model_error_)
        errors.insert(string_literal(model_error_->what()));
    std::vector<std::string_view> textures;
    std::set<std::string_view> keys;
    std::vector<std::string> shared;
    for (const Input& input : inputs_) {
        if (input.error)
            errors.insert(string_literal(input.error->what()));
        textures.insert(textures.end(), input.entry.textures.begin(), input.entry.textures.end());
        for (const auto& [key, json] : input.entry.shared)
            if (keys.insert(key).second)
                shared.push_back(fmt::format("\"{}\":{}", key, *json));
    }
    const Workflow workflow =
        options_.workflow.value_or(inputs_.empty() ? Workflow::linear : inputs_[0].workflow);
    const std::string json =
        fmt::format(R"({{"light":[{}],"workflow":"{}","asImported":{},"menu":[{}],"errors":[{}],)"
                    R"("textures":[{}],"shared":{{{}}}}})",
                    fmt::join(options_.light, ","), name_of(workflow_names, workflow),
                    options_.as_imported, fmt::join(menu, ","), fmt::join(errors, ","),
                    fmt::join(textures, ","), fmt::join(shared, ","));
    return replace_all(json, "<", "\\u003c");
}

} // namespace rampkit
