#include "report/looks.hpp"

#include "check/project/surroundings.hpp"

namespace rampkit {

Looks::Looks(Look flags, std::optional<Workflow> workflow)
    : flags_(std::move(flags)), has_workflow_(workflow.has_value()),
      projects_(std::make_shared<Projects>()) {
    flags_.workflow = workflow.value_or(Workflow::linear);
}

Surroundings Looks::around(const fs::path& file) const {
    return projects_->around(file.parent_path());
}

Look Looks::of(const fs::path& file) const {
    Look look = flags_;
    if (!has_workflow_)
        look.workflow = around(file).workflow;
    return look;
}

std::vector<Asset> Looks::load(const FoundInput& input, const Node& variant) const {
    std::vector<Asset> assets = load_assets(input, variant);
    for (Asset& asset : assets)
        configure(asset, asset.file);
    return assets;
}

void Looks::configure(Asset& asset, const fs::path& texture) const {
    if (!asset.preset)
        around(texture).config_for(texture).apply_to(asset);
}

bool Looks::lists(const fs::path& texture) const {
    return around(texture).lists(texture);
}

ImportSettings Looks::import_of(const Asset& asset) const {
    if (asset.preset)
        throw Error({asset.name}, "a preset has no import settings",
                    "bake it with --engine, and preview the texture");
    const Surroundings surroundings = around(asset.file);
    const auto import = surroundings.import_of(asset, surroundings.config_for(asset.file));
    if (!import)
        throw Error(place_of(asset.file), "there is no .meta or .import file beside the texture",
                    "import it into the engine, or bake it with --engine");
    return import->cases[0].settings;
}

} // namespace rampkit
