#include "fit/light_estimate.hpp"

#include "color/spaces.hpp"

namespace rampkit {
namespace {

struct BallPoint {
    Vec3<double> normal;
    Vec3<double> color; ///< encoded, so that shadows count as they do on screen
    double lightness;
};

std::vector<BallPoint> ball_points(const MatchTarget& ball) {
    std::vector<BallPoint> points;
    Observations seen;
    for (size_t block = 0; block < ball.blocks; ++block) {
        ball.observe(block, seen);
        const Vec3<Lanes> color = each(seen.color, linear_to_srgb<Lanes>);
        const Lanes lightness = linear_to_oklab(seen.color)[0];
        const Vec3<Lanes>& normal = seen.probes.normal;
        for (size_t lane = 0; lane < lane_count; ++lane)
            if (seen.weight[lane] > 0.5)
                points.push_back({{normal[0][lane], normal[1][lane], normal[2][lane]},
                                  {color[0][lane], color[1][lane], color[2][lane]},
                                  lightness[lane]});
    }
    return points;
}

/// How much of the colours a piecewise linear ramp in N.L explains: the more, the less residual.
/// Its least-squares system is tridiagonal, and the forward sweep alone gives the answer.
double explained(std::span<const BallPoint> points, size_t stride, const Vec3<double>& light,
                 size_t segments) {
    struct RampKnot {
        double own = 1e-9;
        double next = 0;
        Vec3<double> pull{};
    };
    std::vector<RampKnot> knots(segments + 2);
    for (size_t i = 0; i < points.size(); i += stride) {
        const double along =
            saturate(dot(points[i].normal, light) * 0.5 + 0.5) * static_cast<double>(segments);
        const auto before = static_cast<size_t>(along);
        const double weight = along - static_cast<double>(before);
        knots[before].own += (1 - weight) * (1 - weight);
        knots[before].next += (1 - weight) * weight;
        knots[before + 1].own += weight * weight;
        for (size_t c = 0; c < 3; ++c) {
            knots[before].pull[c] += (1 - weight) * points[i].color[c];
            knots[before + 1].pull[c] += weight * points[i].color[c];
        }
    }
    double total = 0;
    for (size_t k = 0; k <= segments; ++k) {
        const double share = knots[k].next / knots[k].own;
        total += dot(knots[k].pull, knots[k].pull) / knots[k].own;
        knots[k + 1].own -= share * knots[k].next;
        for (size_t c = 0; c < 3; ++c)
            knots[k + 1].pull[c] -= share * knots[k].pull[c];
    }
    return total;
}

/// A light and its opposite draw the same rings, so a hemisphere holds them all.
Vec3<double> roughly_best_light(std::span<const BallPoint> points) {
    constexpr int directions = 150;
    constexpr double golden_angle = 137.50776;
    Vec3<double> best{};
    double most = -1;
    for (int i = 0; i < directions; ++i) {
        const Vec3<double> light =
            direction(std::acos((i + 0.5) / directions) / degree, i * golden_angle);
        if (const double score = explained(points, points.size() / 1500 + 1, light, 16);
            score > most) {
            best = light;
            most = score;
        }
    }
    return best;
}

/// Compass search, in steps that halve.
Vec3<double> refined_light(std::span<const BallPoint> points, Vec3<double> light, size_t stride,
                           size_t segments, double step, double finest) {
    double most = explained(points, stride, light, segments);
    while (step > finest) {
        const Vec3<double> start = light;
        const auto [x, y, z] = light;
        const Vec3<double> side =
            normalize(std::abs(z) < 0.7 ? Vec3<double>{-y, x, 0} : Vec3<double>{0, -z, y});
        const Vec3<double> other{y * side[2] - z * side[1], z * side[0] - x * side[2],
                                 x * side[1] - y * side[0]};
        for (const Vec3<double>& axis : {side, other})
            for (const double amount : {step, -step}) {
                const Vec3<double> trial =
                    normalize<double>({light[0] + amount * axis[0], light[1] + amount * axis[1],
                                       light[2] + amount * axis[2]});
                if (const double score = explained(points, stride, trial, segments);
                    score > most + 1e-9) {
                    light = trial;
                    most = score;
                    break;
                }
            }
        step /= light == start ? 2 : 1;
    }
    return light;
}

} // namespace

std::optional<Vec3<double>> estimate_light(const MatchTarget& ball) {
    std::vector<BallPoint> points = ball_points(ball);
    Vec3<double> mean{};
    for (const BallPoint& point : points)
        for (size_t c = 0; c < 3; ++c)
            mean[c] += point.color[c] / static_cast<double>(points.size());
    double spread = 0;
    for (BallPoint& point : points)
        for (size_t c = 0; c < 3; ++c)
            spread = max(spread, std::abs(point.color[c] -= mean[c]));
    if (spread < 1.0 / 255)
        return std::nullopt;

    Vec3<double> light = refined_light(points, roughly_best_light(points), points.size() / 3000 + 1,
                                       32, 8 * degree, degree / 2);
    light = refined_light(points, light, 1, 128, degree, degree / 50);
    double mean_facing = 0;
    for (const BallPoint& point : points)
        mean_facing += dot(point.normal, light) / static_cast<double>(points.size());
    double brightening = 0;
    for (const BallPoint& point : points)
        brightening += point.lightness * (dot(point.normal, light) - mean_facing);
    // Three decimals, so that the light that is printed gives the same match again.
    return each(light, [&](double part) {
        return std::round((brightening < 0 ? -part : part) * 1e3) / 1e3 + 0.0;
    });
}

} // namespace rampkit
