#pragma once

#include "support/support.hpp"

namespace rampkit::test {

/// The share of the ball's pixels, away from its outline, that differ by at most `codes`.
inline double sphere_agreement(const Texture& a, const Texture& b, int codes) {
    REQUIRE(a.size() == b.size());
    const double radius = a.width() / 2.0;
    int inside = 0;
    int agreeing = 0;
    for (int y = 0; y < a.height(); ++y)
        for (int x = 0; x < a.width(); ++x) {
            if (std::hypot(x + 0.5 - radius, y + 0.5 - radius) > 0.95 * radius)
                continue;
            ++inside;
            agreeing += std::ranges::equal(codes_at(a, x, y), codes_at(b, x, y),
                                           [&](int p, int q) { return std::abs(p - q) <= codes; });
        }
    return static_cast<double>(agreeing) / inside;
}

} // namespace rampkit::test
