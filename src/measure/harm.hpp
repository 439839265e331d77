#pragma once

#include "measure/perceive.hpp"
#include "render/material.hpp"

namespace rampkit {

/// The largest Oklab distance between two shadings of a 256-pixel ball under any light, and where
/// it is. What merely anti-aliases an edge counts as nothing.
struct Harm {
    double amount = 0;
    /// The view-space normal and light that show it.
    Vec3<double> normal{0, 0, 1};
    Vec3<double> light{0, 0, 1};
    /// Whether each of them plays a part.
    bool follows_light = true;
    bool follows_view = false;
    /// From the top, if several rows of an atlas were measured.
    std::optional<int> row;
    /// The two colours there, in linear light.
    Color intended{Space::linear};
    Color actual{Space::linear};

    [[nodiscard]] bool is_visible() const { return amount >= visible_harm; }
    [[nodiscard]] bool is_glaring() const { return amount >= glaring_harm; }
    /// From the normal: 0 faces the light or the viewer.
    [[nodiscard]] double light_degrees() const;
    [[nodiscard]] double view_degrees() const;
    /// How much lighter `actual` is, in Oklab. Negative if it is darker.
    [[nodiscard]] double lightening() const;
    /// Such as "where the light hits" or "at 92° from the light, near the outline, in row 3".
    [[nodiscard]] std::string where() const;
};

Harm measure_harm(const Material& intended, const Material& actual);

/// One model that reads two samplers. `rows` comes from `row_shadings`, and is worth keeping.
/// Harm of less than `at_least` counts as none, which saves time.
Harm measure_harm(std::span<const Shading> rows, const Sampler& intended, const Sampler& actual,
                  double at_least = 0);

} // namespace rampkit
