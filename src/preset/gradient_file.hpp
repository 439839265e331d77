#pragma once

#include "base/files.hpp"
#include "gradient/formats/formats.hpp"

namespace rampkit {

/// Another program's file of gradients.
class GradientFile {
public:
    explicit GradientFile(const fs::path& path);

    [[nodiscard]] std::vector<std::string_view> names() const { return names_in(entries_); }
    /// By name or by number, from 1. Without either, the first that is not refused.
    [[nodiscard]] ForeignGradient pick(const Node& name) const;

private:
    [[nodiscard]] const GradientEntry& entry_named(const Node& name) const;
    [[nodiscard]] const GradientEntry& first_usable() const;

    std::string file_;
    Buffer bytes_;
    GradientEntries entries_;
};

} // namespace rampkit
