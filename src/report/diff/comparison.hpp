#pragma once

#include "measure/harm.hpp"
#include "preset/look.hpp"
#include "report/diff/difference.hpp"

namespace rampkit {

/// One side of a comparison, as it is shaded.
struct Version {
    std::string label;
    Asset asset;
    std::string model;
    /// Of an atlas, the row that changed most.
    Material material;
};

/// Two textures, by how they shade. One is missing if the file was added or deleted, and both
/// if there is only a summary to show.
struct Comparison {
    std::string title;
    std::optional<Version> before;
    std::optional<Version> after;
    bool model_assumed = false;
    Difference difference;
    std::string where; ///< the worst of it, on the ball

    [[nodiscard]] std::string_view status() const {
        return !before ? "added" : !after ? "deleted" : "changed";
    }
};

/// A texture of unknown use is read in the way that the other one is.
Comparison compare_shading(Asset before, Asset after, const Look& look);
Version lone_version(const Asset& asset, const Look& look);

/// At least one. Each gets its balls before and after, and their FLIP error.
Texture draw_comparisons(std::span<const Comparison> comparisons);

std::string verdict_text(const Difference& difference);
std::string figures_text(const Difference& difference);
/// The summary and the figures, indented under a heading.
std::string difference_text(std::string_view heading, const Difference& difference);
std::string comparison_text(const Comparison& comparison);
/// `comparison` is null for flat pictures.
std::string difference_json(std::string_view a, std::string_view b, const Difference& difference,
                            const Comparison* comparison);
/// A list.
std::string review_json(std::span<const Comparison> comparisons);

} // namespace rampkit
