#pragma once

#include "tables/table.hpp"
#include "texture/texture.hpp"

namespace rampkit {

/// The physical table that a texture holds, and how well.
struct TableIdentity {
    Table table;
    /// Its numbers are the table's after the sRGB curve.
    bool srgb_encoded = false;
    /// Its first and last texels lie at 0 and 1, and not half a texel inside.
    bool texels_on_ends = false;
    /// Relative where the true value is above 1, and after decoding any sRGB curve.
    double largest_error = 0;
    double mean_error = 0;
    /// The largest error of a DFG table's sheen channel, which the other figures leave out.
    std::optional<double> sheen_error;
    /// The table's own coordinates at the largest error.
    double worst_u = 0;
    double worst_v = 0;

    [[nodiscard]] std::string_view name() const { return table_info(table.kind).name; }
    /// The first layout that bakes it this way, or else words such as "flipped, mirrored".
    [[nodiscard]] std::string layout_name() const;
    /// "dfg, layout unreal (flipped)"
    [[nodiscard]] std::string title() const;
    /// The title, and "; largest error 0.038, at N.V 0.004 and roughness 0.05".
    [[nodiscard]] std::string summary() const;
};

/// Tries every table in each of the eight ways that it can lie, as it is and sRGB-encoded.
/// Nothing for any other picture.
std::optional<TableIdentity> identify_table(const Texture& texture);

/// Measures a texture against a known table, every texel of it.
TableIdentity measure_table(const Texture& texture, const Table& table, bool srgb_encoded);

} // namespace rampkit
