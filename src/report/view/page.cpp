#include "report/view/page.hpp"

#include "base/embedded.hpp"
#include "base/escape.hpp"
#include "base/hash.hpp"
#include "base/parallel.hpp"
#include "base/template.hpp"
#include "model/library.hpp"

#include <fmt/ranges.h>

#include <thread>

namespace rampkit {
namespace {

std::string_view view_asset(std::string_view name) {
    return embedded_file(fmt::format("src/report/view/assets/{}", name));
}

/// The modules as one, since a page opened from a file can import nothing.
std::string view_script() {
    std::string script;
    for (const std::string_view module : {"dom", "shapes", "material", "renderer", "texture_panel",
                                          "params", "gallery", "stage", "feed", "main"})
        for (const std::string_view line : split(view_asset(fmt::format("{}.js", module)), '\n'))
            if (!line.starts_with("import "))
                script.append(line).append("\n");
    return script;
}

std::string revision_of(std::string_view data) {
    return string_literal(hash_text(data));
}

std::string with_revision(std::string_view data, std::string_view feed = {}) {
    return fmt::format(R"({{"revision":{},"feed":{},{})", revision_of(data), string_literal(feed),
                       data.substr(1));
}

Written write_page(const fs::path& path, std::string_view data, std::string_view feed, bool force) {
    const std::string page = fill_template(view_asset("page.html.in"),
                                           {{"script_sources", feed.empty() ? "" : " 'self' file:"},
                                            {"style", std::string(view_asset("style.css"))},
                                            {"data", with_revision(data, feed)},
                                            {"script", view_script()}});
    return write_marked_text(path, {"page", page, html_comment}, force);
}

} // namespace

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

Written write_view_page(const fs::path& path, std::string_view data, bool force) {
    return write_page(path, data, "", force);
}

fs::path LivePage::script(std::string_view suffix) const {
    return path_.parent_path() / to_path(fmt::format(".{}{}", path_text(path_.filename()), suffix));
}

Written LivePage::publish(std::string data) {
    data_ = std::move(data);
    // The scripts come first, since an open page waits for them.
    write_file(script(".data.js"), "rampkitFeed(" + with_revision(data_) + ");\n");
    write_file(script(".revision.js"), "rampkitFeed(" + revision_of(data_) + ");\n");
    // --force was given for the file that was there at the start, and not for later edits.
    return write_page(path_, data_, percent_encoded(path_text(script("").filename())),
                      std::exchange(force_, false));
}

LivePage::~LivePage() {
    if (data_.empty())
        return;
    attempt([&] {
        write_file(script(".revision.js"), "rampkitFeed(null);\n");
        write_view_page(path_, data_, false);
    });
    // Long enough for an open page to read that the watch has ended.
    std::this_thread::sleep_for(std::chrono::milliseconds(300));
    std::error_code ignored;
    fs::remove(script(".revision.js"), ignored);
    fs::remove(script(".data.js"), ignored);
}

} // namespace rampkit
