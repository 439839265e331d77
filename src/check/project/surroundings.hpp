#pragma once

#include "check/project/project.hpp"

#include <mutex>

namespace rampkit {

/// What holds for the textures of one folder.
struct Surroundings {
    const Project* project = nullptr;
    Workflow workflow = Workflow::linear;

    /// Whether an entry of rampkit.yaml names the texture.
    [[nodiscard]] bool lists(const fs::path& texture) const {
        return project != nullptr && project->lists(texture);
    }
    [[nodiscard]] TextureConfig config_for(const fs::path& texture) const {
        return project == nullptr ? TextureConfig{} : project->config_for(texture);
    }
    /// The texture's sidecar, completed by the Godot shader that `config` names. Throws Error if
    /// either is damaged.
    [[nodiscard]] std::optional<Import> import_of(const Asset& asset,
                                                  const TextureConfig& config) const;
};

/// Looks each folder up once. Safe to share between threads.
class Projects {
public:
    Surroundings around(const fs::path& folder);

private:
    std::mutex mutex_;
    std::map<fs::path::string_type, Surroundings> folders_;
    std::map<fs::path, Project> loaded_;
};

} // namespace rampkit
