#pragma once

#include "report/diff/comparison.hpp"
#include "report/looks.hpp"

namespace rampkit {

/// The ramps and presets that differ between a commit and the working tree.
struct Review {
    std::vector<Comparison> comparisons;
    /// Those that could not be read, on one side or on both.
    std::vector<Error> problems;
    size_t other_pictures = 0; ///< changed, but not ramps
};

/// `revision` is the commit's name. A picture among `paths` is compared whatever it shows.
Review review_changes(const Node& revision, std::span<const std::string> paths, const Looks& looks);

std::string review_text(const Review& review, std::string_view revision);
/// Of very many, those that changed most.
Texture draw_review(const Review& review, std::string_view revision);

} // namespace rampkit
