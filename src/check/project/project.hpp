#pragma once

// rampkit.yaml

#include "check/finding.hpp"
#include "preset/batch.hpp"
#include "preset/look.hpp"

namespace rampkit {

/// What a project says about one texture. Paths are ready to open.
struct TextureConfig {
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
    /// Gives the asset this model, with its parameters.
    void apply_to(Asset& asset) const;
};

struct Project {
    struct Entry {
        std::vector<Node> patterns;
        TextureConfig config;

        /// `path` comes from `path_from_root`.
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
    void set_destination(BatchOptions& options) const;
    [[nodiscard]] std::vector<PlannedOutput> planned_outputs() const;
    /// The path as patterns are matched against it.
    [[nodiscard]] std::string path_from_root(const fs::path& texture) const;
    [[nodiscard]] bool lists(const fs::path& texture) const;
    [[nodiscard]] TextureConfig config_for(const fs::path& texture) const;
};

/// The nearest one in `folder` or above it.
std::optional<fs::path> find_project_file(const fs::path& folder);
Project load_project(const fs::path& file);
Project parse_project(const Node& root, const fs::path& file);

} // namespace rampkit
