#pragma once

#include "preset/asset.hpp"

namespace rampkit {

class Projects;

/// How each texture is shaded: as the flags say, and as rampkit.yaml says where they are silent.
/// Safe to share between threads.
class Looks {
public:
    /// `workflow` is the one that a flag gave, if any.
    Looks(Look flags, std::optional<Workflow> workflow);

    [[nodiscard]] const std::vector<Setting>& settings() const { return flags_.settings; }
    /// `texture` is empty for one that was baked in memory.
    [[nodiscard]] Look of(const fs::path& texture) const;
    /// Gives a picture the model that rampkit.yaml names for the path `texture`.
    void configure(Asset& asset, const fs::path& texture) const;
    /// Whether rampkit.yaml names the texture.
    [[nodiscard]] bool lists(const fs::path& texture) const;

private:
    Look flags_;
    std::optional<Workflow> workflow_;
    std::shared_ptr<Projects> projects_;
};

} // namespace rampkit
