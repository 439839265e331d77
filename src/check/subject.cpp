#include "check/subject.hpp"

namespace rampkit {

Subject::Subject(Asset texture, TextureConfig its_config, Workflow its_workflow,
                 Lightings& lightings)
    : asset(std::move(texture)), config(std::move(its_config)), workflow(its_workflow),
      kind(find_layout(*asset.texture).kind),
      lighting(lightings.of(asset, config.settings, workflow)),
      intended({asset.texture}, Look{.workflow = workflow}.sampler_for(asset, asset.model)) {}

bool Subject::is_table() const {
    return table || config.table || (preset && preset->root["table"]);
}

const std::vector<Profile>& Subject::profiles() const {
    if (profiles_.empty())
        for (const Shading& row : lighting.rows())
            profiles_.push_back(measure_profile(row, intended));
    return profiles_;
}

std::string Subject::in_row(size_t row) const {
    return lighting.rows().size() > 1 ? fmt::format(" in row {}", row) : "";
}

bool Subject::runs_across_lookup() const {
    if ((kind != TextureKind::ramp && kind != TextureKind::vertical_ramp) ||
        lighting.rows().size() > 1)
        return false;
    const std::shared_ptr<const Reach> reach = lighting.reach(texture().size());
    return kind == TextureKind::ramp ? !reach->moves_in_u() : !reach->moves_in_v();
}

} // namespace rampkit
