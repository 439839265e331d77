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

double median_of(std::vector<double> values) {
    const auto middle = values.begin() + std::ssize(values) / 2;
    std::ranges::nth_element(values, middle);
    return *middle;
}

/// What the corners of the picture hold.
class Backdrop {
public:
    explicit Backdrop(const Texture& picture) : picture_(picture) {
        const int patch = std::clamp(std::min(picture.width(), picture.height()) / 12, 1, 8);
        std::vector<std::pair<int, int>> pixels;
        for (int i = 0; i < 2 * patch; ++i)
            for (int j = 0; j < 2 * patch; ++j)
                pixels.emplace_back(i < patch ? i : picture.width() - 2 * patch + i,
                                    j < patch ? j : picture.height() - 2 * patch + j);
        const auto median = [&](const auto& measure) {
            std::vector<double> values;
            for (const auto& [x, y] : pixels)
                values.push_back(measure(x, y));
            return median_of(std::move(values));
        };
        for (size_t i = 0; i < 4; ++i)
            color_[i] = median([&](int x, int y) { return picture.texel(x, y)[i]; });
        grain_ = median([&](int x, int y) { return contrast(x, y); });
    }

    [[nodiscard]] bool is_transparent() const { return color_[3] < 0.5; }
    /// The contrast that noise alone has.
    [[nodiscard]] double grain() const { return grain_; }

    /// How far a pixel is from the backdrop. 0 outside the picture.
    [[nodiscard]] double contrast(int x, int y) const {
        if (x < 0 || y < 0 || x >= picture_.width() || y >= picture_.height())
            return 0;
        const auto [r, g, b, a] = picture_.texel(x, y);
        if (is_transparent())
            return std::abs(a - color_[3]);
        const Vec3<double> difference{r - color_[0], g - color_[1], b - color_[2]};
        return std::sqrt(dot(difference, difference));
    }

private:
    const Texture& picture_;
    std::array<double, 4> color_{};
    double grain_ = 0;
};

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
    return steepest + (rise(steepest + 1) - rise(steepest - 1)) /
                          (rise(steepest - 1) + rise(steepest) + rise(steepest + 1) + 1e-9);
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

double distance_outside(const BallOutline& ball, const EdgePoint& point) {
    const Vec3<double> offset{point.x - ball.x, point.y - ball.y, 0};
    return std::sqrt(dot(offset, offset)) - ball.radius;
}

/// Kasa's least-squares circle. It is not finite if the points lie on a line.
BallOutline circle_through(std::span<const EdgePoint> points) {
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

EdgePoints points_on(const BallOutline& ball, const EdgePoints& points, double within) {
    EdgePoints near;
    std::ranges::copy_if(points, std::back_inserter(near), [&](const EdgePoint& point) {
        return std::abs(distance_outside(ball, point)) <= within;
    });
    return near;
}

/// A ball drawn by hand is not quite round.
double outline_slack(const BallOutline& ball) {
    return 1 + 0.015 * ball.radius;
}

/// RANSAC, with a fixed seed. A point outside counts against a circle, since the terminator of a
/// ball that fades into the backdrop is an arc too.
std::optional<BallOutline> likeliest_circle(const EdgePoints& points, Size size) {
    std::minstd_rand random(1);
    const auto any = [&] { return points[random() % points.size()]; };
    std::optional<BallOutline> best;
    double best_score = 0;
    for (int trial = 0; trial < 300 && points.size() >= 12; ++trial) {
        const BallOutline ball = circle_through(std::array{any(), any(), any()});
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
bool surround(const EdgePoints& points, const BallOutline& ball) {
    constexpr int sectors = 24;
    std::array<bool, sectors> seen{};
    for (const EdgePoint& point : points)
        seen.at(
            static_cast<size_t>(
                (std::atan2(point.y - ball.y, point.x - ball.x) / (360 * degree) + 1) * sectors) %
            sectors) = true;
    return std::ranges::count(seen, true) >= sectors / 3;
}

/// Compression and soft brushes spread the outline both ways, so what shows outside it tells
/// of what is hidden inside.
bool is_smeared(const Backdrop& backdrop, const BallOutline& ball) {
    constexpr int places = 360;
    int disturbed = 0;
    for (int angle = 0; angle < places; ++angle) {
        const double radius = ball.radius + 2.5;
        const double contrast = backdrop.contrast(
            static_cast<int>(std::floor(ball.x + radius * std::cos(angle * degree))),
            static_cast<int>(std::floor(ball.y + radius * std::sin(angle * degree))));
        disturbed += contrast > 1.5 / 255 ? 1 : 0;
    }
    return disturbed > places / 8;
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
    const std::optional<BallOutline> likeliest = likeliest_circle(points, picture.size());
    if (!likeliest)
        throw no_ball();

    BallOutline ball = *likeliest;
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
    ball.smeared = is_smeared(backdrop, ball);
    const double fringe = backdrop.is_transparent() ? 0.7 : 1;
    ball.fringe = min(fringe + 2 * wobble, ball.radius / 8);
    return ball;
}

} // namespace rampkit
