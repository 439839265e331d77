#include "report/looks.hpp"

#include "check/arrival.hpp"

namespace rampkit {

Looks::Looks(Look flags, std::optional<Workflow> workflow)
    : flags_(std::move(flags)), workflow_(workflow), projects_(std::make_shared<Projects>()) {}

Look Looks::of(const fs::path& texture) const {
    Look look = flags_;
    look.workflow = workflow_.value_or(projects_->around(texture.parent_path()).workflow);
    return look;
}

void Looks::configure(Asset& asset, const fs::path& texture) const {
    const Project* project = projects_->around(texture.parent_path()).project;
    if (project != nullptr && !asset.file.empty())
        apply_config(project->config_for(texture), asset);
}

bool Looks::lists(const fs::path& texture) const {
    const Project* project = projects_->around(texture.parent_path()).project;
    return project != nullptr && project->lists(texture);
}

} // namespace rampkit
