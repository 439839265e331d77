#pragma once

#include "preset/watch.hpp"
#include "report/view/data.hpp"

namespace rampkit {

struct ViewOptions {
    /// Loaded anew by each `load`, since its file may have been edited.
    Node model;
    std::vector<Setting> settings;
    Node variant;
    Vec3<double> light{0.5, 0.6, 0.62};
    /// By default, that of the first texture's project.
    std::optional<Workflow> workflow;
    bool as_imported = false;
};

/// What one page shows. An input that stops loading keeps its last good textures.
class ViewPage {
public:
    explicit ViewPage(ViewOptions options) : options_(std::move(options)) {}

    /// Loads the inputs or, with a watch, those that it found changed. Returns their errors.
    std::vector<Error> load(std::span<const std::string> inputs, InputWatch* watch = nullptr);

    [[nodiscard]] size_t texture_count() const;
    /// Every model that the page offers.
    [[nodiscard]] std::vector<Model> models() const;
    /// JSON that is safe inside a script element.
    [[nodiscard]] std::string data() const;

private:
    struct Input {
        std::string name;
        ViewEntry entry;
        std::optional<Error> error;
        Workflow workflow = Workflow::linear;
        std::vector<Model> own_models;
        std::vector<fs::path> related_files;
    };

    void load_input(const FoundInput& found, ViewLoader& loader, const Look& look, Input& input);

    ViewOptions options_;
    ViewDescriber describer_;
    std::vector<Input> inputs_;
    std::optional<Error> model_error_;
};

} // namespace rampkit
