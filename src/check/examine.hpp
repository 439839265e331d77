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

} // namespace rampkit
