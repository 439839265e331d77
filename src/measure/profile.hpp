#pragma once

// A ramp in lighting terms. Angles are in degrees from the light: 0 faces it, and 180 faces away.
// Lists run as a ramp does, from the unlit side to the light.

#include "measure/perceive.hpp"
#include "render/shading.hpp"
#include "texture/kind.hpp"

namespace rampkit {

/// The light angles over which one texel is the nearest.
struct ProfileTexel {
    double from_degrees = 180; ///< the larger angle
    double to_degrees = 0;
    std::array<float, 4> stored{}; ///< as in the file, but 0 in channels that the model ignores
    Vec3<double> light{};          ///< shaded, as linear light
    Vec3<double> oklab{};          ///< as `perceived`

    [[nodiscard]] double lightness() const { return oklab[0]; }
    [[nodiscard]] double middle_degrees() const { return (from_degrees + to_degrees) / 2; }
};

/// The largest difference of a stored channel, in 8-bit codes.
double codes_between(const ProfileTexel& a, const ProfileTexel& b);

struct Band {
    double from_degrees = 180;
    double to_degrees = 0;
    Color color; ///< shaded
};

/// From one texel to the next.
struct Step {
    double degrees = 0;
    double size = 0;  ///< an Oklab distance
    double codes = 0; ///< as stored
};

/// A stretch that gets darker on the way to the light.
struct Dip {
    double from_degrees = 0;
    double to_degrees = 0;
    double depth = 0; ///< in Oklab lightness
    double codes = 0; ///< as stored
};

struct Profile {
    /// Never empty. There is just one if the lookup does not follow the light.
    std::vector<ProfileTexel> texels;
    bool point_filtered = false;

    /// The flat bands of a stepped ramp, which meet in the middle of soft edges. Else none.
    [[nodiscard]] std::vector<Band> bands() const;
    /// The main step from shade to light, if the ramp has one, be it hard or soft.
    [[nodiscard]] std::optional<double> shadow_edge_degrees() const;
    /// That edge, or else where the ramp is half way from its darkest to its lightest. None if it
    /// does not visibly get lighter.
    [[nodiscard]] std::optional<double> terminator_degrees() const;
    /// Noise aside.
    [[nodiscard]] std::vector<Dip> dips() const;
    [[nodiscard]] bool is_monotonic() const { return dips().empty(); }
    /// Among the steps of at most `most_codes`. A limit of 1 finds what quantising has done.
    [[nodiscard]] Step largest_step(double most_codes = HUGE_VAL) const;
    /// The lightness of the lit end less that of the unlit end, a stray last texel aside.
    [[nodiscard]] double rise() const;
};

/// The texels that a surface passes through as the light moves round it. It is seen at
/// `view_degrees` from its normal, which matters to 2D lookups only.
Profile measure_profile(const Shading& shading, const Sampler& sampler, double view_degrees = 0);

} // namespace rampkit
