// Light on a ring of skin, spread along it by the diffusion profile (Penner and Borshukov 2011).

#include "tables/fields.hpp"
#include "tables/quadrature.hpp"

namespace rampkit {
namespace {

struct ProfileTerm {
    double variance_mm2;
    Vec3<double> share;
};

/// d'Eon and Luebke 2007, GPU Gems 3, chapter 14.
constexpr auto skin_profile = std::to_array<ProfileTerm>({
    {0.0064, {0.233, 0.455, 0.649}},
    {0.0484, {0.100, 0.336, 0.344}},
    {0.187, {0.118, 0.198, 0}},
    {0.567, {0.113, 0.007, 0.007}},
    {1.99, {0.358, 0.004, 0}},
    {7.41, {0.078, 0, 0}},
});

struct SkinIntegral {
    double max_curvature;
    Quadrature rule = gauss_rule(32);

    Vec3<Lanes> operator()(const TablePoints& points) const {
        constexpr double pi = std::numbers::pi;
        const Lanes curvature = max(points.v * max_curvature, 1e-7);
        // The angle along the ring at which the light ends.
        const Lanes terminator = pi / 2 - acos(points.u - points.rest_of_u);
        Vec3<Lanes> lit = broadcast({0, 0, 0});
        Vec3<Lanes> total = lit;
        for (const ProfileTerm& term : skin_profile) {
            const double deviation = sqrt(term.variance_mm2);
            const Lanes spread = curvature * deviation;
            const Lanes falloff = -2 / (spread * spread);
            const auto density = [&](const Lanes& angle) {
                const Lanes half_chord = sin(angle * 0.5);
                return exp(max(falloff * half_chord * half_chord, -40));
            };
            const auto light = [&](const Lanes& angle) {
                return density(angle) * sin(terminator - angle);
            };
            // A bound on 2 asin(z): the angle of a chord of five deviations.
            const Lanes z = spread * 2.5;
            const Lanes reach = min(z * multiply_add(z * z, pi - 2, 2), pi);
            const Lanes received =
                over_arc(max(terminator - pi, -reach), min(terminator, reach), light) +
                over_arc(terminator + pi, reach, light);
            const Lanes whole = over_arc(Lanes(0), reach, density) * 2;
            for (size_t channel = 0; channel < 3; ++channel) {
                lit[channel] += received * (term.share[channel] / deviation);
                total[channel] += whole * (term.share[channel] / deviation);
            }
        }
        return {lit[0] / total[0], lit[1] / total[1], lit[2] / total[2]};
    }

    /// Zero for an arc that ends before it starts.
    template <class Integrand>
    [[nodiscard]] Lanes over_arc(const Lanes& from, const Lanes& to,
                                 const Integrand& integrand) const {
        const Lanes length = max(to - from, 0);
        Lanes sum(0);
        if (range_of(length).highest > 0)
            for (const QuadratureNode& node : rule)
                sum += integrand(multiply_add(length, node.at, from)) * node.weight;
        return sum * length;
    }
};

} // namespace

TableField skin_field(double max_curvature_per_mm) {
    return {.channels = 3,
            .at = SkinIntegral{max_curvature_per_mm},
            .along_v = {56, 0.002 / max_curvature_per_mm},
            .finish = [](Vec3<Lanes>& values) {
                values = each(values, [](const Lanes& value) { return saturate(value); });
            }};
}

} // namespace rampkit
