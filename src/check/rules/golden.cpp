#include "base/parallel.hpp"
#include "check/rule.hpp"
#include "render/sphere.hpp"

namespace rampkit {
namespace {

Vec3<double> light_of_pixel(const Texture& ball, int x, int y) {
    const auto [red, green, blue, alpha] = ball.texel(x, y);
    const Vec3<double> stored{red, green, blue};
    return is_float(ball.depth()) ? stored : each(stored, srgb_to_linear<double>);
}

/// How far a pixel of `ball` is from any blend of the other's pixels around it, so that the two
/// may be anti-aliased differently.
double distance_from_blend(const Texture& ball, const Texture& other, int x, int y) {
    const Vec3<double> own = light_of_pixel(ball, x, y);
    Surround surround{light_of_pixel(other, x, y)};
    const double direct = distance_between(perceived(own), perceived(surround.lowest));
    if (direct < visible_harm)
        return direct;
    for (int i = 0; i < 9; ++i)
        surround.add(light_of_pixel(other, x + i % 3 - 1, y + i / 3 - 1));
    return surround.distance_at_edge(own).value_or(direct);
}

/// The outline is left out, since the golden picture may have any background.
double ball_distance(const Texture& golden, const Texture& rendered) {
    const int size = golden.width();
    std::vector<double> rows(static_cast<size_t>(size));
    parallel_rows(size, size, [&](int first, int end) {
        for (int y = first; y < end; ++y)
            for (int x = 0; x < size; ++x)
                if (std::hypot(x + 0.5 - size / 2.0, y + 0.5 - size / 2.0) < size / 2.0 - 2.5) {
                    double& worst = rows[static_cast<size_t>(y)];
                    worst = std::max({worst, distance_from_blend(golden, rendered, x, y),
                                      distance_from_blend(rendered, golden, x, y)});
                }
    });
    return std::ranges::max(rows);
}

void check_golden(const Subject& subject, Faults& faults) {
    const fs::path& path = subject.config.golden;
    if (path.empty())
        return;
    Fault fault{.severity = Severity::error,
                .fix = "if the texture is right, make the picture anew with rampkit preview -o",
                .depends_on_model = false};
    const std::string title = "its golden picture " + path_text(path);
    constexpr int smallest_ball = 16;
    Picture golden;
    if (const auto error = attempt([&] { golden = read_picture(path); })) {
        fault.effect = fmt::format("{} is of no use: {}", title, error->problem);
    } else if (const Size size = golden.texture.size();
               size.width != size.height || size.width < smallest_ball) {
        fault.effect = title + " is not a square of at least 16 pixels";
    } else {
        const double distance = ball_distance(
            golden.texture, render_sphere({subject.lighting.rows()[0], subject.intended},
                                          {.size = size.width, .depth = golden.texture.depth()}));
        if (distance < visible_harm)
            return;
        fault.effect = "its ball no longer looks like " + title;
        fault.harm = {.amount = distance, .light = SphereView{}.light, .follows_view = true};
        fault.intended_ball = std::make_shared<const Texture>(std::move(golden.texture));
    }
    faults.push_back(std::move(fault));
}

} // namespace

const Rule golden_rule{"golden", "A ball that no longer looks like its golden picture.",
                       check_golden};

} // namespace rampkit
