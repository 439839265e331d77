#pragma once

// Which files `check` looks at.

#include "check/project/surroundings.hpp"

namespace rampkit {

enum class Pick {
    named,    ///< on the command line or by rampkit.yaml
    swept_up, ///< by `--all`
    if_likely ///< only if it carries a mark, or looks like a ramp
};

struct Candidate {
    fs::path path;
    Pick pick = Pick::named;
    Surroundings surroundings;
    /// The preset in rampkit.yaml whose output it is.
    const PlannedOutput* planned = nullptr;
};

/// A `files` pattern that names no picture, which is most often a typo.
struct IdlePattern {
    const Project* project = nullptr;
    const Project::Entry* entry = nullptr;
    Node pattern;
    bool entry_is_idle = false;
};

class Selection {
public:
    /// With no paths: the project that holds the current folder, or else that folder. Throws
    /// Error for a broken rampkit.yaml.
    Selection(std::vector<std::string> paths, bool all);

    /// Sorted, and each once.
    std::vector<Candidate> candidates;
    /// Pictures that a rampkit.yaml leaves out.
    size_t unlisted = 0;
    /// Paths that do not exist, and folders that cannot be listed.
    std::vector<Error> errors;
    /// Those of the projects whose folders were searched.
    std::vector<IdlePattern> idle_patterns;

private:
    /// By the path from the current folder.
    using Outputs = std::map<std::string, PlannedOutput>;

    void add_named_file(fs::path file);
    void add_folder(const fs::path& folder);
    void add_found_pictures(std::vector<fs::path> pictures, const Surroundings& around);
    void add_unbaked(const fs::path& folder);
    void find_idle_patterns(const Project& project);
    Candidate candidate_for(fs::path file, const Surroundings& surroundings);
    const Outputs& outputs_of(const Project& project);

    bool all_;
    Projects projects_;
    std::vector<const Project*> walked_projects_;
    std::map<const Project*, Outputs> outputs_;
};

} // namespace rampkit
