#pragma once

#include "measure/flip.hpp"
#include "measure/harm.hpp"
#include "preset/look.hpp"

namespace rampkit {

/// How far apart two things look.
struct Difference {
    FlipResult flip;
    double most_codes = 0;
    double harm = 0;
    bool visible = false;
    /// In plain words, a sentence each.
    std::vector<std::string> summary;

    [[nodiscard]] bool is_nothing() const { return !visible && most_codes == 0 && harm == 0; }
};

/// Two pictures as they are. With `map`, also draws each pixel's FLIP error into it.
Difference compare_pictures(const Texture& a, const Texture& b, Texture* map = nullptr);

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

/// The lights under which pictures are compared, in degrees from the viewer.
inline constexpr std::array compared_lights{0.0, 45.0, 90.0, 135.0};
Texture render_compared_ball(const Material& material, double light_degrees, int size, int samples);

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
