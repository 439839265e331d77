#pragma once

// Which files `check` looks at.

#include "check/project/project.hpp"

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

    /// Entries of a `textures` list that name no file, which is most often a typo.
    std::vector<Error> idle_entries;

private:
    /// By the path from the current folder.
    using Outputs = std::map<std::string, PlannedOutput>;

    void add_named_file(fs::path file);
    void add_folder(const fs::path& folder);
    void add_found_pictures(std::vector<fs::path> pictures, const Surroundings& around);
    void add_unbaked(const fs::path& folder);
    void note_idle_entries(const Project& project);
    Candidate candidate_for(fs::path file, const Surroundings& surroundings);
    const Outputs& outputs_of(const Project& project);

    bool all_;
    Projects projects_;
    std::map<const Project*, Outputs> outputs_;
};

} // namespace rampkit
