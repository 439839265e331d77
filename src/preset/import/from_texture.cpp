#include "base/limits.hpp"
#include "base/parallel.hpp"
#include "base/yaml.hpp"
#include "fit/stop_fit.hpp"
#include "model/library.hpp"
#include "preset/asset.hpp"
#include "preset/bake.hpp"
#include "preset/import/import.hpp"
#include "preset/import/preset_writer.hpp"
#include "preset/source.hpp"
#include "texture/compare.hpp"

#include <cstring>

namespace rampkit {
namespace {

void widen(Reading& reading, size_t channel, double value) {
    reading.lowest[channel] = min(reading.lowest[channel], value);
    reading.highest[channel] = max(reading.highest[channel], value);
}

/// The range of values in each column of these rows or, if `vertical`, in each row from the bottom.
std::vector<Reading> read_band(const Texture& texture, int top, int height, bool vertical) {
    const Reading unread{
        0, {HUGE_VAL, HUGE_VAL, HUGE_VAL, HUGE_VAL}, {-HUGE_VAL, -HUGE_VAL, -HUGE_VAL, -HUGE_VAL}};
    std::vector<Reading> readings(static_cast<size_t>(vertical ? height : texture.width()), unread);
    ColorBlock colors;
    for (int y = top; y < top + height; ++y) {
        if (!vertical && y > top &&
            std::memcmp(texture.row(y), texture.row(y - 1), texture.row_bytes()) == 0)
            continue;
        for (size_t block = 0; block < blocks_for(texture.width()); ++block) {
            texture.load(block, y, colors);
            for (size_t i = 0; i < 4; ++i) {
                if (vertical) {
                    const LaneRange range = range_of(colors.channel(i));
                    for (const float value : {range.lowest, range.highest})
                        widen(readings[static_cast<size_t>(top + height - 1 - y)], i, value);
                }
                for (size_t lane = 0; !vertical && lane < texture.lanes_in(block); ++lane)
                    widen(readings[block * lane_count + lane], i, colors.channel(i)[lane]);
            }
        }
    }
    return readings;
}

/// A preset, and how far its bake is from the texture.
struct Draft {
    std::string text;
    std::string what;
    double error = 0;
};

class TextureImport {
public:
    TextureImport(const fs::path& file, const ImportOptions& options)
        : options_(options), asset_(picture_asset(read_picture(file), file)),
          texture_(*asset_.texture), model_(options.model.value_or(asset_.model)),
          encoding_(asset_.encoding_for(model_)) {}

    [[nodiscard]] ImportedPreset run() const {
        const Layout layout = find_layout(texture_);
        if (layout.kind == TextureKind::surface)
            return with_grid();
        const bool is_marked_atlas = asset_.rows > 1 && texture_.height() % asset_.rows == 0 &&
                                     asset_.rows % layout.rows == 0 &&
                                     layout.kind != TextureKind::vertical_ramp;
        const Draft draft = with_stops(is_marked_atlas ? asset_.rows : layout.rows,
                                       layout.kind == TextureKind::vertical_ramp);
        return finished(draft,
                        is_close(draft) ? ""
                        : is_float(texture_.depth())
                            ? "stops can follow neither noise across a ramp nor negative values"
                            : "the texture is noisy across the ramp, which no stops can follow");
    }

private:
    [[nodiscard]] bool is_close(const Draft& draft) const {
        return draft.error <= options_.tolerance + 1e-3;
    }

    [[nodiscard]] ImportedPreset finished(const Draft& draft, const std::string& remark) const {
        const double error = std::ceil(draft.error * 100 - 0.05) / 100 + 0.0;
        ImportedPreset imported{.notes = {draft.what, fmt::format("error: at most {} code{}", error,
                                                                  error == 1 ? "" : "s")}};
        if (!remark.empty())
            imported.notes.push_back(remark);
        PresetWriter heading(options_.preset);
        heading.comment(fmt::format("From {}.", asset_.name));
        for (const std::string& note : std::span(imported.notes).subspan(1))
            heading.comment("  " + note);
        imported.text = heading.text() + draft.text;
        return imported;
    }

    /// The original, unless rampkit cannot write its format.
    [[nodiscard]] fs::path output() const {
        bool writable = false;
        attempt([&] {
            const std::span<const Depth> depths = writable_depths(asset_.file, {});
            writable = std::ranges::find(depths, texture_.depth()) != depths.end();
        });
        return writable ? asset_.file
                        : fs::path(asset_.file).replace_extension(lossless_extension());
    }

    [[nodiscard]] std::string lossless_extension() const {
        return is_float(texture_.depth()) ? ".exr" : ".png";
    }

    [[nodiscard]] PresetWriter begun(bool replaces_original = true) const {
        PresetWriter writer(options_.preset);
        writer.model(model_);
        if (replaces_original)
            writer.key("output", writer.quoted_path(output()));
        else
            writer.output_apart_from(asset_.file, "-baked" + lossless_extension());
        writer.key("size", fmt::format("{}x{}", texture_.width(), texture_.height()));
        writer.key("depth", name_of(depth_names, texture_.depth()));
        writer.key("encoding", name_of(encoding_names, encoding_));
        return writer;
    }

    /// The error is that of a real bake, so that it is true whatever the fit assumed.
    [[nodiscard]] Draft measured(const PresetWriter& writer, std::string what) const {
        if (writer.text().size() > limits::yaml_bytes - 1024)
            throw Error(place_of(asset_.file),
                        fmt::format("it needs {}, which is more than a preset can hold", what),
                        "raise --tolerance");
        const Preset preset{.file = options_.preset,
                            .root = parse_yaml(writer.text(), path_text(options_.preset))};
        return {
            writer.text(), std::move(what),
            texel_difference(bake(preset, to_path("fit" + lossless_extension())).texture, texture_)
                .most_codes};
    }

    [[nodiscard]] std::vector<GradientSpec> fit_bands(int rows, bool vertical,
                                                      Texels texels) const {
        const Tolerance tolerance{options_.tolerance, texture_.depth()};
        const int height = texture_.height() / rows;
        std::vector<GradientSpec> bands(static_cast<size_t>(rows));
        parallel_each(bands.size(), [&](size_t band) {
            std::vector<Reading> readings =
                read_band(texture_, static_cast<int>(band) * height, height, vertical);
            const Axis axis{static_cast<int>(readings.size()), texels};
            for (size_t i = 0; i < readings.size(); ++i)
                readings[i].at = axis.at(static_cast<int>(i));
            mark_hard_edges(readings, tolerance);
            bands[band].stops = fit_stops(make_profile(readings, encoding_, tolerance));
        });
        return bands;
    }

    [[nodiscard]] Draft with_stops(int rows, bool vertical) const {
        const auto stop_count = [](const std::vector<GradientSpec>& bands) {
            size_t count = 0;
            for (const GradientSpec& band : bands)
                count += band.stops.size();
            return count;
        };
        // Other programs space all texels evenly, which shows as a stop right beside an end.
        const double near = 2.0 / (vertical ? texture_.height() : texture_.width());
        const auto has_stop_beside_end = [&](const GradientSpec& band) {
            return std::ranges::any_of(band.stops, [&](const Stop& stop) {
                return stop.at > 0 && stop.at < 1 && min(stop.at, 1 - stop.at) < near;
            });
        };
        PresetWriter writer = begun();
        std::vector<GradientSpec> bands = fit_bands(rows, vertical, Texels::pinned);
        if (std::ranges::any_of(bands, has_stop_beside_end))
            if (std::vector<GradientSpec> even = fit_bands(rows, vertical, Texels::ends);
                stop_count(even) < stop_count(bands)) {
                bands = std::move(even);
                writer.key("texels", "ends");
            }
        if (rows > 1)
            writer.rows(bands);
        else
            writer.gradient(bands[0], vertical);
        return measured(writer, counted(stop_count(bands), "stop") +
                                    (rows > 1 ? " in " + counted(bands.size(), "row") : ""));
    }

    [[nodiscard]] Draft measured_grid(ColorGrid grid, Texels texels, double color_steps) const {
        for (std::vector<Rgba>& row : grid.rows)
            for (Rgba& color : row)
                color = rounded(color, color_steps);
        PresetWriter writer = begun();
        if (texels != Texels::pinned)
            writer.key("texels", name_of(texels_names, texels));
        writer.grid(grid);
        return measured(
            writer, fmt::format("a grid of {}x{} colours", grid.rows[0].size(), grid.rows.size()));
    }

    [[nodiscard]] ImportedPreset with_grid() const {
        std::optional<Draft> closest;
        for (const Texels texels : {Texels::pinned, Texels::ends}) {
            const auto positions = [&](int count) {
                std::vector<double> result;
                for (int i = 0; i < count; ++i)
                    result.push_back(Axis{count, texels}.at(i));
                return result;
            };
            for (const ColorGrid& grid :
                 fit_grids(texture_, encoding_, positions(texture_.width()),
                           positions(texture_.height()), options_.tolerance))
                for (const double color_steps : {255.0, 1e4}) {
                    Draft draft = measured_grid(grid, texels, color_steps);
                    if (is_close(draft))
                        return finished(draft, "");
                    const bool beyond_rounding = draft.error > options_.tolerance + 2;
                    if (!closest || draft.error < closest->error)
                        closest = std::move(draft);
                    if (beyond_rounding)
                        break;
                }
        }
        PresetWriter writer = begun(false);
        writer.key("image", writer.quoted_path(asset_.file));
        const Draft nearest = closest.value_or(Draft{});
        return finished({writer.text(), "kept as an image"},
                        fmt::format("no grid serves: {} needs --tolerance {}", nearest.what,
                                    std::ceil(nearest.error - 1e-3)));
    }

    const ImportOptions& options_;
    Asset asset_;
    const Texture& texture_;
    Model model_;
    Encoding encoding_;
};

} // namespace

ImportedPreset import_texture(const fs::path& file, const ImportOptions& options) {
    return TextureImport(file, options).run();
}

} // namespace rampkit
