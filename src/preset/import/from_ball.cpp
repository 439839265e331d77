#include "fit/ball_target.hpp"
#include "fit/stop_fit.hpp"
#include "model/library.hpp"
#include "preset/import/import.hpp"
#include "preset/import/preset_writer.hpp"
#include "preset/source.hpp"

namespace rampkit {
namespace {

/// `solution` is one row or one column.
std::vector<Stop> stops_for_solution(const Texture& solution, Encoding encoding, double tolerance) {
    const Axis axis{static_cast<int>(solution.size().texels())};
    std::vector<Reading> readings;
    for (int i = 0; i < axis.count; ++i) {
        const auto [r, g, b, a] =
            solution.height() == 1 ? solution.texel(i, 0) : solution.texel(0, axis.count - 1 - i);
        Vec3<double> color{r, g, b};
        if (encoding != Encoding::data)
            color = each(color, linear_to_srgb<double>);
        const Rgba written{color[0], color[1], color[2], a};
        readings.push_back({axis.at(i), written, written});
    }
    // The solution has not been rounded yet, and will be once more.
    const Tolerance unrounded{0.75 * tolerance};
    mark_hard_edges(readings, unrounded);
    return fit_stops(make_profile(readings, Encoding::srgb, unrounded));
}

} // namespace

ImportedPreset import_ball(const fs::path& file, const ImportOptions& options) {
    const Model& model = options.model ? *options.model : assumed_model(TextureKind::ramp);
    const PaintedBall ball(std::make_shared<const Picture>(read_picture(file)), place_of(file));
    const Vec3<double> light = ball.light_for(model, options.light);
    constexpr int side = 256;
    const Match match = solve_match(model, solved_size(model, {side, side}),
                                    ball.target(model, light), place_of(file));

    ImportedPreset imported;
    PresetWriter writer(options.preset);
    const BallOutline& outline = ball.outline();
    writer.comment(
        fmt::format("From the ball in {}, at {:.0f}, {:.0f} with a radius of {:.0f} pixels.",
                    path_text(file.filename()), outline.x, outline.y, outline.radius));
    if (depends_on_light(model))
        imported.notes.push_back(fmt::format("light {},{},{}{}", light[0], light[1], light[2],
                                             options.light ? "" : ", estimated"));
    imported.notes.push_back(match.residual.text());
    for (const std::string& note : imported.notes)
        writer.comment("  " + note);
    writer.model(model);
    writer.output_apart_from(file, "-ramp.png");

    const LookupAxes axes = lookup_axes(model);
    if (axes == LookupAxes::both) {
        const std::string lit = depends_on_light(model) ? fmt::format(", light: [{}, {}, {}]",
                                                                      light[0], light[1], light[2])
                                                        : "";
        writer.key("match", fmt::format("{{sphere: {}{}}}", writer.quoted_path(file), lit));
    } else {
        const GradientSpec spec{stops_for_solution(
            *match.texture, model.intended().encoding.value_or(Encoding::srgb), options.tolerance)};
        if (axes == LookupAxes::up)
            writer.key("size", "4x256");
        writer.gradient(spec, axes == LookupAxes::up);
        imported.notes.insert(imported.notes.begin(), counted(spec.stops.size(), "stop"));
    }
    imported.text = writer.text();
    return imported;
}

} // namespace rampkit
