#include "tables/table.hpp"

namespace rampkit {
namespace {

constexpr auto all_tables = std::to_array<TableInfo>({
    {"dfg", TableKind::dfg, "dfg", "N.V", "roughness",
     "GGX's split-sum scale and bias, for image-based light."},
    {"dfg-multiscatter", TableKind::dfg_multiscatter, "dfg-multiscatter", "N.V", "roughness",
     "GGX's bias and albedo, from which a shader restores the lost energy."},
    {"dfg-schlick", TableKind::dfg_schlick, "dfg", "N.V", "roughness",
     "Scale and bias with Schlick's visibility, as in Karis's paper and LearnOpenGL."},
    {"energy", TableKind::energy, "", "N.V", "roughness",
     "GGX's albedo and its average, for the Kulla-Conty lobe."},
    {"sheen", TableKind::sheen, "sheen", "N.V", "roughness",
     "The albedo of the Charlie cloth lobe, which passes 1."},
    {"skin", TableKind::skin, "skin-table", "N.L", "curvature",
     "Pre-integrated scattering in skin. Parameter: max_curvature."},
    {"beckmann", TableKind::beckmann, "beckmann", "N.H", "roughness",
     "The Beckmann distribution, encoded for skin's highlight."},
    {"thin-film", TableKind::thin_film, "thin-film", "N.V", "thickness",
     "A film's colours. Parameters: max_thickness, film_ior, base_ior, outside_ior."},
});

/// A field, and how many of its channels the table takes.
struct TablePart {
    TableField field;
    size_t channels = field.channels;
};

std::vector<TablePart> parts_of(const Table& table, const TableGrid& grid) {
    const double finest_u = least_positive(grid.transposed ? grid.rows : grid.columns);
    const double finest_v = least_positive(grid.transposed ? grid.columns : grid.rows);
    const double finest = std::min(finest_u, finest_v);
    if (const auto channels = table.dfg_channels()) {
        const bool is_schlick = table.kind == TableKind::dfg_schlick;
        std::vector<TablePart> parts{
            {dfg_field(is_schlick ? Visibility::schlick : Visibility::smith, *channels, finest)}};
        if (table.layout.sheen_in_blue)
            parts.push_back({sheen_field(finest)});
        return parts;
    }
    switch (table.kind) {
    case TableKind::energy:
        return {{dfg_field(Visibility::smith, DfgChannels::albedo, finest), 1},
                {average_albedo_field()}};
    case TableKind::sheen: return {{sheen_field(finest)}};
    case TableKind::skin: return {{skin_field(table.max_curvature_per_mm)}};
    case TableKind::beckmann: return {{beckmann_field()}};
    default: return {{thin_film_field(table.film)}};
    }
}

} // namespace

std::span<const TableInfo> table_infos() {
    return all_tables;
}

const TableInfo& table_info(TableKind kind) {
    return all_tables.at(static_cast<size_t>(kind));
}

std::optional<DfgChannels> Table::dfg_channels() const {
    if (kind == TableKind::dfg || kind == TableKind::dfg_schlick)
        return layout.channels.value_or(DfgChannels::scale_bias);
    if (kind == TableKind::dfg_multiscatter)
        return layout.channels.value_or(DfgChannels::bias_albedo);
    return std::nullopt;
}

size_t Table::channels() const {
    if (dfg_channels())
        return layout.sheen_in_blue ? 3 : 2;
    return kind == TableKind::energy                                 ? 2
           : kind == TableKind::sheen || kind == TableKind::beckmann ? 1
                                                                     : 3;
}

std::string_view Table::model() const {
    TableKind read_as = kind;
    if (const auto order = dfg_channels())
        read_as = order == DfgChannels::scale_bias ? TableKind::dfg : TableKind::dfg_multiscatter;
    const std::string_view reader = table_info(read_as).model;
    return reader.empty() || layout.turn != TableTurn{} ? "raw-table" : reader;
}

TableRows sample_table(const Table& table, std::vector<double> across, std::vector<double> up) {
    const TableTurn& turn = table.layout.turn;
    if (turn.mirrored)
        std::ranges::reverse(across);
    if (!turn.flipped)
        std::ranges::reverse(up);
    const TableGrid grid{std::move(across), std::move(up), turn.transposed};
    std::vector<std::pair<FieldRows, size_t>> parts;
    for (const TablePart& part : parts_of(table, grid))
        parts.emplace_back(sample_field(part.field, grid), part.channels);

    return [parts = std::move(parts)](int row, std::span<ColorBlock> blocks) {
        std::vector<Vec3<Lanes>> values(blocks.size());
        size_t filled = 0;
        for (const auto& [fill, channels] : parts) {
            fill(static_cast<size_t>(row), values);
            for (size_t block = 0; block < blocks.size(); ++block)
                std::copy_n(values[block].begin(), channels, &blocks[block].rgb[filled]);
            filled += channels;
        }
        for (ColorBlock& block : blocks) {
            for (size_t channel = filled; channel < 3; ++channel)
                block.rgb[channel] = filled == 1 ? block.rgb[0] : Lanes(0);
            block.alpha = Lanes(1);
            block.encoding = Encoding::linear;
        }
    };
}

} // namespace rampkit
