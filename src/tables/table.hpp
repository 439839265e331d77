#pragma once

#include "color/color_block.hpp"
#include "tables/fields.hpp"

namespace rampkit {

enum class TableKind {
    dfg,
    dfg_multiscatter,
    dfg_schlick,
    energy,
    sheen,
    skin,
    beckmann,
    thin_film
};

struct TableInfo {
    std::string_view name;
    TableKind value;
    std::string_view model; ///< the built-in that reads it, if there is one
    std::string_view u;
    std::string_view v;
    std::string_view description;
};

std::span<const TableInfo> table_infos();
const TableInfo& table_info(TableKind kind);

/// How a table lies in its picture. Unturned, u runs right and v runs up.
struct TableTurn {
    bool transposed = false; ///< v runs right and u runs up, before any flip
    bool flipped = false;    ///< top to bottom
    bool mirrored = false;   ///< left to right

    bool operator==(const TableTurn&) const = default;
};

/// What a renderer expects of a table. The channels apply to the DFG tables alone.
struct TableLayout {
    TableTurn turn;
    std::optional<DfgChannels> channels; ///< absent for the table's own
    bool sheen_in_blue = false;
};

/// A renderer that uploads a file's top row first has v = 0 there, and so needs it flipped.
inline constexpr auto table_layouts = std::to_array<Named<TableLayout>>({
    {"plain", {}},
    {"filament", {{}, DfgChannels::bias_albedo, true}},
    {"threejs", {{.transposed = true}, DfgChannels::scale_bias}},
    {"unreal", {{.flipped = true}, DfgChannels::scale_bias}},
    {"babylon", {{.flipped = true}, DfgChannels::bias_albedo}},
    {"gltf", {{.flipped = true}, DfgChannels::scale_bias}},
});

struct Table {
    TableKind kind = TableKind::dfg;
    TableLayout layout;
    double max_curvature_per_mm = 1;
    Film film;

    /// Absent unless it is one of the DFG tables.
    [[nodiscard]] std::optional<DfgChannels> dfg_channels() const;
    /// How many channels, from red on, hold values of their own.
    [[nodiscard]] size_t channels() const;
    /// The built-in model that reads it as it is laid out, or else the one that shows any table.
    [[nodiscard]] std::string_view model() const;
};

/// Fills the blocks of a picture's row with linear values. A lone channel is grey, and two leave
/// blue at 0. Safe to call from many threads at once.
using TableRows = std::function<void(int row, std::span<ColorBlock> blocks)>;

/// `across` holds the coordinate of each column from the left, and `up` of each row from the
/// bottom, as for an unturned table. Rows are then asked for from the top.
TableRows sample_table(const Table& table, std::vector<double> across, std::vector<double> up);

} // namespace rampkit
