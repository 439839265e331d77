#include "fit/ball_outline.hpp"

#include <random>

namespace rampkit {
namespace {

struct EdgePoint {
    double x;
    double y;
    bool on_row; ///< found along a row, not a column
};

using EdgePoints = std::vector<EdgePoint>;

/// Where a line of contrasts first leaves the backdrop: the centre of the steepest rise there,
/// which JPEG's ripples in front of an edge do not move.
template <class Contrast>
std::optional<double> first_edge(const Contrast& contrast, int length, double threshold) {
    int start = 0;
    while (start < length && min(contrast(start), contrast(start + 1)) <= threshold)
        ++start;
    if (start == length)
        return std::nullopt;
    constexpr int ripples = 12;
    const auto rise = [&](int i) { return max(contrast(i) - contrast(i - 1), 0); };
    int steepest = start;
    for (int i = start; i < start + ripples; ++i)
        steepest = rise(i) > rise(steepest) ? i : steepest;
    // A soft outline rises about as steeply for several pixels.
    const auto end_of_rise = [&](int step) {
        int i = steepest + step;
        while (std::abs(i - steepest) < ripples && rise(i) > 0.85 * rise(steepest))
            i += step;
        return i;
    };
    double moment = 0;
    double total = 1e-9;
    for (int i = end_of_rise(-1), last = end_of_rise(1); i <= last; ++i) {
        moment += rise(i) * (i - steepest);
        total += rise(i);
    }
    return steepest + moment / total;
}

/// The outermost points of the foreground, seen from all four sides.
EdgePoints find_edge_points(const Backdrop& backdrop, Size size) {
    constexpr int most_lines = 256;
    const double threshold = 2.5 * backdrop.grain() + 4.0 / 255;
    EdgePoints points;
    for (const bool on_row : {true, false}) {
        const int lines = on_row ? size.height : size.width;
        const int length = on_row ? size.width : size.height;
        for (int line = 0; line < lines; line += (lines + most_lines - 1) / most_lines)
            for (const bool backwards : {false, true}) {
                const auto contrast = [&](int step) {
                    const int along = backwards ? length - 1 - step : step;
                    return on_row ? backdrop.contrast(along, line) : backdrop.contrast(line, along);
                };
                // The picture's own border is no edge.
                if (const double edge = first_edge(contrast, length, threshold).value_or(0);
                    edge > 1) {
                    const double along = backwards ? length - edge : edge;
                    points.push_back(
                        {on_row ? along : line + 0.5, on_row ? line + 0.5 : along, on_row});
                }
            }
    }
    return points;
}

double distance_outside(const Circle& ball, const EdgePoint& point) {
    const Vec3<double> offset{point.x - ball.x, point.y - ball.y, 0};
    return std::sqrt(dot(offset, offset)) - ball.radius;
}

/// Kasa's least-squares circle. It is not finite if the points lie on a line.
Circle circle_through(std::span<const EdgePoint> points) {
    Matrix3 normal{};
    Vec3<double> pull{};
    const EdgePoint origin = points[0];
    for (const EdgePoint& point : points) {
        const Vec3<double> row{point.x - origin.x, point.y - origin.y, 1};
        for (size_t i = 0; i < 3; ++i) {
            pull[i] += row[i] * (row[0] * row[0] + row[1] * row[1]);
            for (size_t j = 0; j < 3; ++j)
                normal[i][j] += row[i] * row[j];
        }
    }
    const auto [a, b, c] = transformed(inverse(normal), pull);
    return {origin.x + a / 2, origin.y + b / 2, std::sqrt(c + (a * a + b * b) / 4)};
}

EdgePoints points_on(const Circle& ball, const EdgePoints& points, double within) {
    EdgePoints near;
    std::ranges::copy_if(points, std::back_inserter(near), [&](const EdgePoint& point) {
        return std::abs(distance_outside(ball, point)) <= within;
    });
    return near;
}

/// A ball drawn by hand is not quite round.
double outline_slack(const Circle& ball) {
    return 1 + 0.015 * ball.radius;
}

/// RANSAC, with a fixed seed. A point outside counts against a circle, since the terminator of a
/// ball that fades into the backdrop is an arc too.
std::optional<Circle> likeliest_circle(const EdgePoints& points, Size size) {
    std::minstd_rand random(1);
    const auto any = [&] { return points[random() % points.size()]; };
    std::optional<Circle> best;
    double best_score = 0;
    for (int trial = 0; trial < 300 && points.size() >= 12; ++trial) {
        const Circle ball = circle_through(std::array{any(), any(), any()});
        const bool plausible =
            ball.radius > 4 && ball.radius < 0.6 * std::min(size.width, size.height) &&
            ball.x > 0 && ball.y > 0 && ball.x < size.width && ball.y < size.height;
        if (!plausible)
            continue;
        double score = 0;
        for (const EdgePoint& point : points) {
            const double off = distance_outside(ball, point) / outline_slack(ball);
            score += off > 1 ? -0.25 : max(1 - off * off, 0);
        }
        if (score > best_score) {
            best = ball;
            best_score = score;
        }
    }
    return best;
}

/// Whether the points go at least a third of the way round.
bool surround(const EdgePoints& points, const Circle& ball) {
    constexpr int sectors = 24;
    std::array<bool, sectors> seen{};
    for (const EdgePoint& point : points)
        seen.at(
            static_cast<size_t>(
                (std::atan2(point.y - ball.y, point.x - ball.x) / (360 * degree) + 1) * sectors) %
            sectors) = true;
    return std::ranges::count(seen, true) >= sectors / 3;
}

} // namespace

BallOutline find_ball(const Texture& picture, const Place& place) {
    const auto no_ball = [&] {
        return Error(
            place, "there is no ball to be found in the picture",
            "paint one round ball, on a transparent or plain background that reaches the corners");
    };
    constexpr int smallest = 16;
    if (std::min(picture.width(), picture.height()) < smallest)
        throw no_ball();
    const Backdrop backdrop(picture);
    const EdgePoints points = find_edge_points(backdrop, picture.size());
    const std::optional<Circle> likeliest = likeliest_circle(points, picture.size());
    if (!likeliest)
        throw no_ball();

    Circle ball = *likeliest;
    EdgePoints rim = points_on(ball, points, outline_slack(ball));
    if (4 * rim.size() < points.size() || !surround(rim, ball))
        throw no_ball();
    // A line that meets the outline at a slant places it poorly.
    std::erase_if(rim, [&](const EdgePoint& point) {
        return point.on_row != (std::abs(point.x - ball.x) > std::abs(point.y - ball.y));
    });
    double wobble = 0;
    for (int round = 0; round < 4 && rim.size() >= 8; ++round) {
        ball = circle_through(rim);
        std::vector<double> distances;
        for (const EdgePoint& point : rim)
            distances.push_back(std::abs(distance_outside(ball, point)));
        wobble = median_of(std::move(distances));
        rim = points_on(ball, rim, 3 * wobble + 0.05);
    }
    if (!(ball.radius > 4 && ball.radius < std::min(picture.width(), picture.height())))
        throw no_ball();
    const auto fringe = [&](ColorPart part) {
        return min(backdrop.spread(part, ball) + 2 * wobble, ball.radius / 8);
    };
    const double luma_fringe = fringe(ColorPart::luma);
    return {ball, luma_fringe, max(luma_fringe, fringe(ColorPart::chroma)),
            backdrop.is_disturbed(ball)};
}

} // namespace rampkit
