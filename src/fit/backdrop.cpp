#include "fit/backdrop.hpp"

namespace rampkit {
namespace {

Vec3<double> part_of(const Vec3<double>& color, ColorPart part) {
    const double luma = dot(color, luma_weights);
    return each(color, [&](double value) { return part == ColorPart::luma ? luma : value - luma; });
}

} // namespace

double median_of(std::vector<double> values) {
    const auto middle = values.begin() + std::ssize(values) / 2;
    std::ranges::nth_element(values, middle);
    return *middle;
}

Backdrop::Backdrop(const Texture& picture) : picture_(picture) {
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

Vec3<double> Backdrop::difference(int x, int y) const {
    if (x < 0 || y < 0 || x >= picture_.width() || y >= picture_.height())
        return {};
    const auto [r, g, b, a] = picture_.texel(x, y);
    if (is_transparent())
        return {a - color_[3], 0, 0};
    return {r - color_[0], g - color_[1], b - color_[2]};
}

double Backdrop::contrast(int x, int y) const {
    const Vec3<double> change = difference(x, y);
    return std::sqrt(dot(change, change));
}

Backdrop::Ring Backdrop::ring(const Circle& ball, double outside) const {
    Ring differences{};
    const double radius = ball.radius + outside;
    for (size_t i = 0; i < differences.size(); ++i) {
        const double angle = static_cast<double>(i) * degree;
        differences[i] =
            difference(static_cast<int>(std::floor(ball.x + radius * std::cos(angle))),
                       static_cast<int>(std::floor(ball.y + radius * std::sin(angle))));
    }
    return differences;
}

bool Backdrop::is_disturbed(const Circle& ball) const {
    const Ring around = ring(ball, 2.5);
    const auto shows = [](const Vec3<double>& change) {
        return std::sqrt(dot(change, change)) > 1.5 / 255;
    };
    return std::ranges::count_if(around, shows) > std::ssize(around) / 8;
}

double Backdrop::spread(ColorPart part, const Circle& ball) const {
    if (is_transparent()) // Straight alpha keeps all but the pixels that the outline crosses.
        return 0.7;
    Ring inside = ring(ball, -3);
    std::vector<double> contrasts;
    for (Vec3<double>& color : inside) {
        color = part_of(color, part);
        contrasts.push_back(dot(color, color));
    }
    const double usual = median_of(contrasts);
    // Where the ball stands out most. The median is deaf to JPEG's ripples, and to a cast shadow.
    const auto shown_at = [&](double outside) {
        const Ring around = ring(ball, outside);
        std::vector<double> shown;
        for (size_t i = 0; i < around.size(); ++i)
            if (contrasts[i] >= usual)
                shown.push_back(dot(part_of(around[i], part), normalize(inside[i])));
        return median_of(std::move(shown));
    };
    // Ripples that were clipped at black or white leave a level haze, which is no part of the ball.
    const auto shows_at = [&](double outside) {
        return shown_at(outside) - shown_at(outside + 1) >= 2.0 / 255;
    };
    int half_pixels = 0;
    while (half_pixels < ball.radius / 4 && shows_at(1 + 0.5 * half_pixels))
        ++half_pixels;
    // Luma gets a margin, since it is trusted in full from there on.
    return 1 + half_pixels * (part == ColorPart::luma ? 0.75 : 0.5);
}

} // namespace rampkit
