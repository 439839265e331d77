// GGX's albedo as an integral over the slopes (x, y) of the half vector. There the directions above
// the horizon are an exact disc, so the integrand has no kink and Gauss's rule converges fast.
// x = alpha sinh(sinh(t)) and y = alpha sqrt(1 + (x / alpha)^2) tan(psi) spread the peak and
// shorten the tails.

#include "tables/fields.hpp"
#include "tables/quadrature.hpp"
#include "tables/terms.hpp"

namespace rampkit {
namespace {

Lanes inverse_sinh(const Lanes& x) {
    return log(x + sqrt(multiply_add(x, x, 1)));
}

/// The t of a slope's size in units of alpha. Beyond the cap lies a millionth of the light.
Lanes stretched_slope(const Lanes& slope) {
    return inverse_sinh(inverse_sinh(min(slope, 1e6)));
}

std::pair<Lanes, Lanes> sinh_and_cosh(const Lanes& x) {
    const Lanes rising = exp(x) * 0.5;
    const Lanes falling = 0.25 / rising;
    return {rising - falling, rising + falling};
}

struct GgxIntegral {
    Visibility visibility;
    Quadrature along_x;
    Quadrature along_y;

    /// The albedo, and the part of it that Schlick's weight takes.
    Vec3<Lanes> operator()(const TablePoints& points) const {
        const Lanes mu = max(points.u, 1e-12);
        const Lanes alpha = max(points.v * points.v, 1e-10);
        const Lanes sine = sqrt(points.sine_squared());
        // The disc spans x from -back to 1 / back.
        const Lanes back = mu / (1 + sine);
        const Lanes first = -stretched_slope(back / alpha);
        const Lanes length = stretched_slope(1 / (back * alpha)) - first;

        Vec3<Lanes> sums = broadcast({0, 0, 0});
        for (const QuadratureNode& node : along_x) {
            const auto [sinh_t, cosh_t] = sinh_and_cosh(multiply_add(length, node.at, first));
            const auto [p, r] = sinh_and_cosh(sinh_t);
            const Lanes x = alpha * p;
            const Column column{mu,
                                alpha,
                                r,
                                multiply_add(x, x, 1),
                                multiply_add(sine, x, mu),
                                max((x + back) * (1 + sine - mu * x), 0)};
            add_column(column, length * node.weight * cosh_t * r, sums);
        }
        // A mirror has no slopes to integrate over.
        return {select(points.v, sums[0], 1), select(points.v, sums[1], schlick_weight(points.u)),
                sums[2]};
    }

    /// The disc's chord at one x.
    struct Column {
        const Lanes& mu;
        const Lanes& alpha;
        const Lanes& r;
        Lanes norm_squared;   ///< of (x, 0, 1)
        Lanes towards_view;   ///< (x, y, 1) . V
        Lanes mu_half_chord2; ///< mu times the square of half the chord
    };

    void add_column(const Column& column, const Lanes& weight, Vec3<Lanes>& sums) const {
        const Lanes& mu = column.mu;
        const Lanes r_squared = column.r * column.r;
        const Lanes y_scale_squared = column.alpha * column.alpha * r_squared;
        const Lanes limit = std::numbers::pi / 2 -
                            acos(sqrt(column.mu_half_chord2 /
                                      multiply_add(mu, y_scale_squared, column.mu_half_chord2)));
        const Lanes shared = weight * limit * column.r * column.towards_view * 8;
        for (const QuadratureNode& node : along_y) {
            const Lanes cosine = cos(limit * node.at);
            const Lanes secant_squared = 1 / (cosine * cosine);
            const Lanes y_squared = y_scale_squared * (secant_squared - 1);
            const Lanes norm_squared = column.norm_squared + y_squared;
            const Lanes ndotl = max(column.mu_half_chord2 - mu * y_squared, 0) / norm_squared;
            const Lanes seen = visibility == Visibility::smith
                                   ? smith_visibility(ndotl, mu, column.alpha)
                                   : schlick_visibility(ndotl, mu, column.alpha);
            const Lanes light = shared * node.weight * secant_squared * (seen * ndotl) *
                                ggx_slope_density(multiply_add(r_squared, secant_squared, -1));
            sums[0] += light;
            apply_into(sums[1], LaneOp::multiply_add, light,
                       schlick_weight(column.towards_view / sqrt(norm_squared)), sums[1]);
        }
    }
};

} // namespace

TableField dfg_field(Visibility visibility, DfgChannels channels, double finest) {
    // The corner of grazing views and low roughness is sharper the closer the grid comes to it.
    const int effort = finest > 1.0 / 600 ? 0 : finest > 1.0 / 2500 ? 1 : 3;
    const auto nodes = [&](int least, int more) {
        const int count = least + more * effort;
        return static_cast<size_t>(count);
    };
    return {.channels = 2,
            .at = GgxIntegral{visibility, gauss_rule(24 + 4 * effort),
                              even_gauss_rule(12 + 2 * effort)},
            .along_u = {nodes(24, 4), finest},
            .along_v = {nodes(32, 8), 0.35 * sqrt(finest)},
            .finish = [channels](Vec3<Lanes>& values) {
                const Lanes albedo = saturate(values[0]);
                const Lanes bias = clamp(values[1], 0, albedo);
                values[0] = channels == DfgChannels::scale_bias    ? albedo - bias
                            : channels == DfgChannels::bias_albedo ? bias
                                                                   : albedo;
                values[1] = channels == DfgChannels::scale_bias ? bias : albedo;
            }};
}

TableField average_albedo_field() {
    const auto average = [albedo =
                              GgxIntegral{Visibility::smith, gauss_rule(24), even_gauss_rule(12)},
                          roots = gauss_rule(12)](const TablePoints& points) {
        // 2 E mu d(mu), over the root of mu.
        Vec3<Lanes> sums = broadcast({0, 0, 0});
        for (const QuadratureNode& root : roots) {
            const double mu = root.at * root.at;
            sums[0] +=
                albedo({Lanes(mu), Lanes(1 - mu), points.v})[0] * (4 * mu * root.at * root.weight);
        }
        return sums;
    };
    return {.at = average,
            .along_u = {1},
            .along_v = {32, 0.05},
            .finish = [](Vec3<Lanes>& values) { values[0] = saturate(values[0]); }};
}

} // namespace rampkit
