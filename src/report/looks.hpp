#pragma once

#include "preset/look.hpp"
#include "sampler/import_settings.hpp"

namespace rampkit {

class Projects;
struct Surroundings;

/// How each texture is shaded: as the flags say, and as rampkit.yaml says where they are silent.
/// Safe to share between threads.
class Looks {
public:
    /// `workflow` is the one that a flag gave, if any.
    Looks(Look flags, std::optional<Workflow> workflow);

    [[nodiscard]] const Look& flags() const { return flags_; }
    /// For a picture or a preset at this path. An empty one stands for the current folder.
    [[nodiscard]] Look of(const fs::path& file) const;
    /// The textures that an input stands for, a picture with the model that its project names.
    [[nodiscard]] std::vector<Asset> load(const FoundInput& input, const Node& variant) const;
    /// Gives a picture the model that rampkit.yaml names for the path `texture`.
    void configure(Asset& asset, const fs::path& texture) const;
    /// Whether rampkit.yaml names the texture.
    [[nodiscard]] bool lists(const fs::path& texture) const;
    /// The usual way in which its engine imports a picture. Refuses an asset with no sidecar.
    [[nodiscard]] ImportSettings import_of(const Asset& asset) const;

private:
    [[nodiscard]] Surroundings around(const fs::path& file) const;

    Look flags_;
    bool has_workflow_;
    std::shared_ptr<Projects> projects_;
};

} // namespace rampkit
