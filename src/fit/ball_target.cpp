#include "fit/ball_target.hpp"

#include "fit/light_estimate.hpp"
#include "render/sphere.hpp"

#include <numeric>

namespace rampkit {
namespace {

/// These pixels of one row, as linear light. Those outside the picture are transparent.
ColorBlock light_at(const Picture& picture, const Lanes& column, double row) {
    const Texture& texture = picture.texture;
    const double shown_row = clamp(row, 0, texture.height() - 1);
    const Lanes shown_column = clamp(column, 0, texture.width() - 1);
    ColorBlock colors;
    texture.gather(texel_indices(shown_column, Lanes(shown_row), texture.width()),
                   picture.encoding() != Encoding::linear, colors);
    colors.alpha *= abs(column - shown_column) + std::abs(row - shown_row) < 0.5;
    return colors;
}

} // namespace

PaintedBall::PaintedBall(std::shared_ptr<const Picture> picture, Place place)
    : picture_(std::move(picture)), place_(std::move(place)),
      outline_(find_ball(picture_->texture, place_)) {}

Vec3<double> PaintedBall::light_for(const Model& model,
                                    const std::optional<Vec3<double>>& given) const {
    if (given || !depends_on_light(model))
        return given.value_or(SphereView{}.light);
    const std::string advice = "give it with --light x,y,z, or as 'light: [x, y, z]' in a preset";
    if (lookup_axes(model) == LookupAxes::both)
        throw Error(
            place_,
            fmt::format(
                "the light is needed, since the 2D model {} fits a ball under almost any light",
                model.name),
            advice);
    constexpr int across = 128;
    if (const auto light = estimate_light(pixels({0, 0, 1}, across, false)))
        return *light;
    throw Error(place_, "the ball has one colour, so the light cannot be told from it", advice);
}

MatchTarget PaintedBall::target(const Model& model, const Vec3<double>& light) const {
    constexpr int across = 1400;
    // JPEG errs alike across a block, so its errors average out more slowly than noise does.
    // A 2D texture averages too few pixels for that to matter.
    const bool averages_blocks = outline_.smeared && lookup_axes(model) != LookupAxes::both;
    MatchTarget target = pixels(light, across, averages_blocks);
    target.noise = averages_blocks ? 3 * max(noise(), 2) : noise();
    return target;
}

MatchTarget PaintedBall::pixels(const Vec3<double>& light, int across, bool doubts_chroma) const {
    const BallOutline ball = outline_;
    const int stride = static_cast<int>(std::ceil(2 * ball.radius / across));
    const int count = static_cast<int>(2 * ball.radius) / stride + 2;
    const size_t row_blocks = blocks_for(count);
    const auto observe = [=, picture = picture_](size_t block, Observations& seen) {
        const size_t line = block / row_blocks;
        const double row = std::floor(ball.y - ball.radius) + static_cast<double>(line) * stride;
        const Lanes column = multiply_add(lane_indices() + block % row_blocks * lane_count, stride,
                                          std::floor(ball.x - ball.radius));
        const ColorBlock colors = light_at(*picture, column, row);
        const Lanes x = (column + (0.5 - ball.x)) / ball.radius;
        const double y = (ball.y - row - 0.5) / ball.radius;
        seen.probes = sphere_probes(x, Lanes(y), {.light = light});
        seen.color = each(colors.rgb, [](const Lanes& channel) { return saturate(channel); });

        // The last few pixels alone show the ends of the ramp, so all that is sound in them counts.
        const Lanes depth = (1 - sqrt(multiply_add(x, x, y * y))) * ball.radius;
        const Lanes is_clear = depth >= (doubts_chroma ? ball.fringe : ball.chroma_fringe);
        seen.weight = (colors.alpha > 0.5) * (depth >= 0) * max(is_clear, doubtful_weight);
        if (doubts_chroma) {
            const double fade = 2.5 + 2 * (ball.chroma_fringe - ball.fringe);
            seen.chroma_trust = mix(0.01, 1, smooth(saturate((depth - ball.fringe) / fade)));
        }
    };
    return {row_blocks * static_cast<size_t>(count), observe, 0, doubts_chroma};
}

/// From second differences, which shading hardly has. The largest tenth are edges. Pixels a few
/// apart are compared, since JPEG and brushes make neighbours err alike.
double PaintedBall::noise() const {
    const Texture& texture = picture_->texture;
    const int apart = std::clamp(static_cast<int>(outline_.radius / 32), 1, 5);
    const auto code = [&](double x, double y, size_t channel) {
        const double value =
            texture.texel(static_cast<int>(clamp(x, 0, texture.width() - 1)),
                          static_cast<int>(clamp(y, 0, texture.height() - 1)))[channel];
        return 255 *
               (picture_->encoding() == Encoding::linear ? linear_to_srgb(saturate(value)) : value);
    };
    constexpr int places = 32;
    std::vector<double> squares;
    for (int i = 0; i < places; ++i)
        for (int j = 0; j < places; ++j) {
            const double x = outline_.x + ((i + 0.5) / places - 0.5) * 1.2 * outline_.radius;
            const double y = outline_.y + ((j + 0.5) / places - 0.5) * 1.2 * outline_.radius;
            const auto channel = static_cast<size_t>((i + j) % 3);
            const double bend =
                code(x - apart, y, channel) - 2 * code(x, y, channel) + code(x + apart, y, channel);
            squares.push_back(bend * bend);
        }
    std::ranges::sort(squares);
    squares.resize(squares.size() * 9 / 10);
    // A second difference has 6 times the variance, and a normal variable keeps 0.62 without its
    // tails.
    const double variance = std::accumulate(squares.begin(), squares.end(), 0.0) /
                            static_cast<double>(squares.size()) / (6 * 0.62);
    constexpr double rounding_noise = 0.29;
    return max(std::sqrt(variance), rounding_noise);
}

} // namespace rampkit
