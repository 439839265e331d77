#pragma once

// How shaded colours look: the one scale on which harm, steps and dips are measured.

#include "color/color_block.hpp"
#include "color/spaces.hpp"

namespace rampkit {

/// An Oklab distance from which a difference is visible, and one from which it is glaring.
inline constexpr double visible_harm = 0.02;
inline constexpr double glaring_harm = 0.10;

/// A shaded block as linear light. Light above 1 is kept, since a darker albedo would show it.
inline Vec3<Lanes> emitted_light(ColorBlock& shaded) {
    shaded.convert_to(Encoding::linear);
    return each(shaded.rgb, [](const Lanes& channel) { return max(channel, 0); });
}

/// Oklab, with the flare of a screen in a lit room. Without that, one code near black would count
/// as visible.
template <class Number>
Vec3<Number> perceived(const Vec3<Number>& light) {
    return linear_to_oklab(each(light, [](const Number& channel) { return channel + 0.01; }));
}

template <class Number>
Number distance_between(const Vec3<Number>& a, const Vec3<Number>& b) {
    const Vec3<Number> difference{a[0] - b[0], a[1] - b[1], a[2] - b[2]};
    return sqrt(dot(difference, difference));
}

/// The lowest and the highest light of each channel near a point of a picture.
struct Surround {
    Vec3<double> lowest{};
    Vec3<double> highest = lowest;

    void add(const Vec3<double>& light) {
        for (size_t channel = 0; channel < 3; ++channel) {
            lowest[channel] = min(lowest[channel], light[channel]);
            highest[channel] = max(highest[channel], light[channel]);
        }
    }

    /// Where it spans a visible edge: how far `light` is from any blend that anti-aliasing gives.
    [[nodiscard]] std::optional<double> distance_at_edge(const Vec3<double>& light) const {
        if (distance_between(perceived(lowest), perceived(highest)) < visible_harm)
            return std::nullopt;
        Vec3<double> nearest{};
        for (size_t channel = 0; channel < 3; ++channel)
            nearest[channel] = clamp(light[channel], lowest[channel], highest[channel]);
        return distance_between(perceived(nearest), perceived(light));
    }
};

inline Vec3<double> lane_of(const Vec3<Lanes>& block, size_t lane) {
    return {block[0][lane], block[1][lane], block[2][lane]};
}

} // namespace rampkit
