#pragma once

#include "render/probes.hpp"

namespace rampkit {

/// A light that the sheets show, from the upper right.
struct SheetLight {
    double degrees_from_view = 0;

    [[nodiscard]] Vec3<double> towards() const { return direction(degrees_from_view, 40); }
    [[nodiscard]] std::string label() const {
        return fmt::format("light {}\u00B0", degrees_from_view);
    }
};

inline constexpr std::array<SheetLight, 4> sheet_lights{{{0}, {45}, {90}, {135}}};

} // namespace rampkit
