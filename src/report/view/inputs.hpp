#pragma once

#include "check/examine.hpp"

namespace rampkit {

/// An asset, with all that its input, its project and its sidecar say about it.
struct ViewedAsset {
    Asset asset;
    /// Tells it from others of the same name.
    std::string id;
    std::string description;
    Workflow workflow = Workflow::linear;
    std::optional<ImportSettings> import;
    std::vector<Finding> findings;
    /// The files that bear on it though it does not name them, whether they exist or not.
    std::vector<fs::path> related_files;
};

/// Loads inputs for a page. A preset gets the import settings and the project entry of the
/// texture that it bakes to. Safe to share between threads.
class ViewLoader {
public:
    ViewLoader(Node variant, std::optional<Model> model)
        : variant_(std::move(variant)), examiner_({std::move(model)}) {}

    std::vector<ViewedAsset> load(const FoundInput& found);

private:
    /// By the preset's path and variant.
    using Outputs = std::map<std::pair<fs::path, std::string>, fs::path>;

    fs::path texture_file(const Preset& preset);
    ViewedAsset in_context(Asset asset);

    Node variant_;
    Examiner examiner_;
    Projects projects_;
    std::mutex mutex_;
    std::map<const Project*, Outputs> outputs_;
};

} // namespace rampkit
