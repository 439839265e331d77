#pragma once

// rampkit.yaml

#include "check/finding.hpp"
#include "preset/asset.hpp"
#include "preset/batch.hpp"

#include <mutex>

namespace rampkit {

/// What a project says about one texture. Paths are ready to open.
struct TextureConfig {
    bool listed = false; ///< whether any entry of `textures` names it
    std::optional<Model> model;
    std::vector<Setting> settings;
    /// By rule: the severity of its findings, or nothing to turn it off.
    std::map<std::string, std::optional<Severity>, std::less<>> rules;
    fs::path shader;
    std::string uniform;
    fs::path golden;
    Node table; ///< the physical table that it claims to be

    /// Takes over whatever `later` says.
    void update(const TextureConfig& later);
};

struct Project {
    struct Entry {
        std::vector<std::string> patterns;
        Place place;
        TextureConfig config;

        /// `path` is from the project's folder.
        [[nodiscard]] bool matches(const std::string& path) const;
    };

    fs::path file;
    std::vector<Node> presets;
    fs::path output; ///< empty for beside each preset
    const Engine* engine = nullptr;
    std::optional<Workflow> workflow;
    TextureConfig defaults;
    std::vector<Entry> textures;

    /// What a bare `bake` bakes. Refuses one that does not exist.
    [[nodiscard]] std::vector<std::string> preset_inputs() const;
    /// Sets where, and for which engine, they are baked.
    void direct(BatchOptions& options) const;
    [[nodiscard]] bool lists(const fs::path& texture) const;
    [[nodiscard]] TextureConfig config_for(const fs::path& texture) const;
};

inline constexpr std::string_view project_file_name = "rampkit.yaml";

/// The nearest one in `folder` or above it.
std::optional<fs::path> find_project_file(const fs::path& folder);
Project load_project(const fs::path& file);
Project parse_project(const Node& root, const fs::path& file);

/// What holds for the textures of one folder.
struct Surroundings {
    const Project* project = nullptr;
    Workflow workflow = Workflow::linear;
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
