// The sheen albedo as an integral over c = N.H and the half vector's azimuth. Below `some_lit` the
// whole ring of half vectors reflects under the horizon, and above `all_lit` none of it does.

#include "tables/fields.hpp"
#include "tables/quadrature.hpp"
#include "tables/terms.hpp"

namespace rampkit {
namespace {

struct SheenIntegral {
    Quadrature partly_lit;
    Quadrature wholly_lit = gauss_rule(10);
    Quadrature azimuths = gauss_rule(24);

    Vec3<Lanes> operator()(const TablePoints& points) const {
        const Lanes mu = max(points.u, 1e-8);
        const Lanes alpha = max(points.v * points.v, 1e-20);
        const Lanes sine = max(sqrt(points.sine_squared()), 1e-8);
        const Lanes all_lit = sqrt((1 + sine) * 0.5);
        const Lanes some_lit = mu / (2 * all_lit);

        Vec3<Lanes> sums = broadcast({0, 0, 0});
        // In ln c, eased at both ends, where the lit arc grows as a square root.
        const Lanes length = log(all_lit / some_lit);
        for (const QuadratureNode& node : partly_lit) {
            const Lanes c = min(some_lit * exp(length * smooth(node.at)), 0.9999999);
            const Lanes weight = c * length * (6 * node.at * (1 - node.at) * node.weight);
            sums[0] += weight * charlie_distribution(c, alpha) * ring(c, mu, sine);
        }
        // In the sine of the half vector's tilt, which at `all_lit` is `some_lit`.
        for (const QuadratureNode& node : wholly_lit) {
            const Lanes tilt = some_lit * node.at;
            const Lanes c = min(sqrt(1 - tilt * tilt), 0.9999999);
            const Lanes weight = some_lit * node.weight * tilt / c;
            sums[0] += weight * charlie_distribution(c, alpha) * ring(c, mu, sine);
        }
        return sums;
    }

    /// The integral of 4 Vis N.L V.H over the lit azimuths.
    [[nodiscard]] Lanes ring(const Lanes& c, const Lanes& mu, const Lanes& sine) const {
        const Lanes swing = sine * sqrt(1 - c * c);
        const Lanes middle = mu * c;
        const Lanes twice_c = c * 2;
        const Lanes limit = acos(clamp((mu / twice_c - middle) / swing, -1, 1));
        Lanes sum(0);
        for (const QuadratureNode& node : azimuths) {
            const Lanes vdoth = multiply_add(swing, cos(limit * node.at), middle);
            const Lanes ndotl = max(twice_c * vdoth - mu, 0);
            apply_into(sum, LaneOp::multiply_add, neubelt_visibility(ndotl, mu) * ndotl * vdoth,
                       node.weight, sum);
        }
        return sum * limit * 8;
    }
};

} // namespace

TableField sheen_field(double finest) {
    const int e_folds = static_cast<int>(max(-log(finest), 5));
    return {.at = SheenIntegral{gauss_rule(std::max(12 * e_folds, 96))},
            .along_v = {static_cast<size_t>(14 * e_folds)},
            .finish = [](Vec3<Lanes>& values) { values[0] = max(values[0], 0); }};
}

} // namespace rampkit
