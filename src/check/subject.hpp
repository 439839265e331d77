#pragma once

#include "check/lighting.hpp"
#include "check/project/project.hpp"
#include "measure/harm.hpp"
#include "measure/profile.hpp"
#include "tables/identify.hpp"

namespace rampkit {

/// A texture under examination, with all that the rules need to know about it.
class Subject {
public:
    /// `texture` has its final model, which reads a texture.
    Subject(Asset texture, TextureConfig its_config, Workflow its_workflow, Lightings& lightings);

    Asset asset;
    TextureConfig config;
    Workflow workflow;
    TextureKind kind;
    const Lighting& lighting;
    /// The file's own texels, read as the model expects.
    Sampler intended;
    /// Nothing if rampkit can see no import settings.
    std::optional<Import> import;
    /// What it was baked from, if that is still there.
    std::optional<Preset> preset;
    /// The physical table that its pixels hold, if any.
    std::optional<TableIdentity> table;

    [[nodiscard]] const Texture& texture() const { return *asset.texture; }
    /// A table holds numbers for a shader of its own, so its looks on a ball say nothing.
    [[nodiscard]] bool is_table() const;
    /// Whether it is known, or safe to assume, which end of the picture faces the light.
    [[nodiscard]] bool has_lit_end() const {
        return !is_table() && !(asset.model_assumed && kind == TextureKind::surface);
    }
    /// None unless it is visible.
    [[nodiscard]] Harm harm_of(const Sampler& actual) const {
        return measure_harm(lighting.rows(), intended, actual, visible_harm);
    }
    /// One for each row of an atlas. Measured at first use.
    [[nodiscard]] const std::vector<Profile>& profiles() const;
    /// " in row 3" for an atlas, and otherwise nothing.
    [[nodiscard]] std::string in_row(size_t row) const;
    /// Whether the texture changes only along an axis that the model never moves on.
    [[nodiscard]] bool runs_across_lookup() const;

private:
    mutable std::vector<Profile> profiles_;
};

} // namespace rampkit
