#pragma once

// Runs the rules on one texture.

#include "check/repair.hpp"
#include "check/rule.hpp"
#include "check/selection.hpp"

namespace rampkit {

struct Examination {
    enum class Outcome { checked, skipped, skipped_lfs_pointer };

    Outcome outcome = Outcome::checked;
    std::vector<Finding> findings;
    /// The rules that could not see their setting.
    std::vector<std::string_view> unknown;
    std::unique_ptr<Repair> repair;
};

struct ExamineOptions {
    /// Overrides whatever marks and rampkit.yaml say.
    std::optional<Model> model;
    bool illustrate = false;
};

/// Safe to share between threads.
class Examiner {
public:
    explicit Examiner(ExamineOptions options) : options_(std::move(options)) {}

    /// A broken file is a finding. Throws Error if the model fails on it.
    Examination examine(const Candidate& candidate);
    /// For a texture that is loaded already, or baked in memory.
    Examination examine(Asset asset, const Candidate& candidate);

private:
    [[nodiscard]] TextureConfig config_of(const Candidate& candidate) const;

    ExamineOptions options_;
    Lightings lightings_;
};

/// What `check` says about one texture, with the sidecar and the project of `file`. An asset that
/// was baked in memory is judged as if it had been written there.
std::vector<Finding> findings_for(Asset asset, const fs::path& file,
                                  const std::optional<Model>& model = {});

} // namespace rampkit
