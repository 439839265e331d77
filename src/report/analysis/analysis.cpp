#include "report/analysis/analysis.hpp"

#include "base/parallel.hpp"
#include "check/guess.hpp"
#include "expr/program.hpp"
#include "measure/sweep.hpp"

namespace rampkit {
namespace {

std::array<LaneRange, 4> stored_ranges(const Texture& texture) {
    using Ranges = std::array<LaneRange, 4>;
    constexpr LaneRange empty{HUGE_VALF, -HUGE_VALF};
    const auto widen = [](LaneRange& range, const LaneRange& more) {
        range = {std::min(range.lowest, more.lowest), std::max(range.highest, more.highest)};
    };
    Ranges all{empty, empty, empty, empty};
    std::vector<Ranges> rows(static_cast<size_t>(texture.height()), all);
    parallel_rows(texture.height(), texture.width(), [&](int first, int end) {
        ColorBlock colors;
        for (int y = first; y < end; ++y)
            for (size_t block = 0; block < blocks_for(texture.width()); ++block) {
                texture.load(block, y, colors);
                for (size_t i = 0; i < 4; ++i)
                    widen(rows[static_cast<size_t>(y)][i], range_of(colors.channel(i)));
            }
    });
    for (const Ranges& row : rows)
        for (size_t i = 0; i < 4; ++i)
            widen(all[i], row[i]);
    return all;
}

/// A marked texture knows its rows, even if some are alike.
Layout layout_of(const Asset& asset) {
    return asset.rows > 1 ? Layout{TextureKind::atlas, asset.rows} : find_layout(*asset.texture);
}

/// The parameters that pick a part of a table, or that alone set a coordinate.
std::vector<Analysis::Parameter> slice_of(const Model& model, bool holds_table) {
    const bool is_table =
        holds_table || std::ranges::count(table_infos(), model.name, &TableInfo::model) > 0;
    std::vector<Analysis::Parameter> slice;
    for (const Param& param : model.params) {
        const auto picks = [&](const ExprPtr& coordinate) {
            return depends_on(coordinate, param.name) &&
                   (is_table || !varies_over_surface(model, coordinate));
        };
        if (param.name != "row" && param.name != "rows" && (picks(model.u) || picks(model.v)))
            slice.push_back({param.name, evaluate_constant(param.value)[0]});
    }
    return slice;
}

} // namespace

size_t Analysis::band_count() const {
    size_t most = 0;
    for (const Profile& profile : profiles)
        most = std::max(most, profile.bands().size());
    return most;
}

Analysis analyze(std::string path, Asset asset, const Look& look) {
    const std::optional<TableIdentity> table = identify_table(*asset.texture);
    if (table)
        asset.assume_table(*table);
    Analysis result{.path = std::move(path),
                    .asset = asset,
                    .layout = layout_of(asset),
                    .table = table,
                    .model = look.model_for(&asset),
                    .model_assumed = asset.model_assumed && !look.model};
    result.may_be_matcap = result.model_assumed && !table && looks_like_matcap(*asset.texture);
    const Model& model = result.model;
    result.encoding = look.hints.encoding.value_or(asset.encoding_for(model));
    result.materials = look.row_materials(asset);

    const Material& first = result.materials.front();
    const Freedom freedom =
        freedom_of([&](Geometry input) { return first.shading.lookup_reads(input); });
    result.follows_light = freedom.light_angle;
    for (const Material& material : result.materials) {
        result.profiles.push_back(measure_profile(material.shading, *material.sampler));
        for (int view = 0; view < (freedom.tilt ? 90 : 1) && result.monotonic; view += 5)
            result.monotonic =
                measure_profile(material.shading, *material.sampler, view).is_monotonic();
    }
    result.reach =
        std::make_shared<const Reach>(model, asset.texture->size(), first.sampler->state());
    result.missed_detail = result.reach->missed_detail(*asset.texture);
    result.slice = slice_of(model, table.has_value());
    result.ranges = stored_ranges(*asset.texture);
    for (size_t channel = 0; channel < 4; ++channel)
        if (first.shading.reads_channel(channel))
            result.channels_read += "rgba"[channel];
    return result;
}

} // namespace rampkit
