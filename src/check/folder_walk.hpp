#pragma once

#include "check/project/surroundings.hpp"

namespace rampkit {

struct Listing {
    fs::path folder; ///< empty for the current one
    /// Handed down to the folders below.
    Surroundings surroundings;
    /// Whether it holds a rampkit.yaml, or Unity's project settings.
    bool starts_project = false;
    std::vector<fs::path> pictures;
    std::vector<fs::path> folders;
    std::error_code failure;
};

/// Lists `top` and the folders under it in parallel, and calls `visit` on this thread, parents
/// first. Hidden entries, linked folders and caches are left out.
void walk_folders(Listing top, const std::function<void(Listing&)>& visit);

} // namespace rampkit
