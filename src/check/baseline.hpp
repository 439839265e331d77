#pragma once

#include "check/finding.hpp"

#include <set>

namespace rampkit {

/// The findings that a project has accepted for now, by rule and by path from the baseline's own
/// folder.
class Baseline {
public:
    Baseline() = default;
    /// `text` is the content of `file`.
    Baseline(std::string_view text, const fs::path& file);

    [[nodiscard]] bool accepts(const fs::path& texture, std::string_view rule) const;

private:
    fs::path folder_;
    std::set<std::pair<std::string, std::string>> entries_;
};

Baseline read_baseline(const fs::path& file);
/// Replaces a file that is no baseline only with `force`.
void write_baseline(const fs::path& file, std::span<const Finding> findings, bool force);

} // namespace rampkit
