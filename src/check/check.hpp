#pragma once

#include "check/baseline.hpp"
#include "model/model.hpp"

namespace rampkit {

struct CheckOptions {
    std::optional<Model> model;
    bool all = false;
    bool fix = false;
    /// Gives each finding its pictures.
    bool illustrate = false;
    Baseline baseline;
};

struct CheckedFile {
    fs::path path;
    /// The rules that could not see their setting.
    std::vector<std::string_view> unknown;
};

struct CheckResult {
    /// Both in the order of their paths, but findings about rampkit.yaml come last.
    std::vector<CheckedFile> files;
    std::vector<Finding> findings;
    /// What `--fix` has mended.
    std::vector<Finding> fixed;
    size_t skipped = 0;
    size_t lfs_pointers = 0; ///< among those skipped
    size_t baselined = 0;
    /// What kept files from being checked or mended.
    std::vector<Error> errors;
};

/// Checks files and folders in parallel. With no paths, the project of the current folder.
CheckResult check_paths(const std::vector<std::string>& paths, const CheckOptions& options);

} // namespace rampkit
