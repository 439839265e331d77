#pragma once

#include "preset/look.hpp"
#include "render/sphere.hpp"

namespace rampkit {

/// One way to show every input: a column of a sheet.
struct Shot {
    std::string label;
    Look look;
    SphereView view;
    bool imported = false;
};

/// What changes from one shot to the next.
struct Variations {
    std::vector<Node> models;
    /// Each value is a list with commas.
    std::vector<Setting> sweeps;
    std::vector<Node> lights;
    bool imported = false;

    [[nodiscard]] bool need_sheet() const {
        return models.size() > 1 || lights.size() > 1 || !sweeps.empty();
    }
};

/// Every combination. A sheet shows the intended ball beside the imported one, and four lights if
/// nothing else varies.
std::vector<Shot> plan_shots(const Shot& base, const Variations& variations, bool for_sheet);

} // namespace rampkit
