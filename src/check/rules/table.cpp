#include "preset/sources/table.hpp"
#include "check/rule.hpp"
#include "tables/identify.hpp"
#include "texture/compare.hpp"

namespace rampkit {
namespace {

/// The error that an exact table has once it is stored.
double storage_error(const Texture& texture) {
    constexpr double baking_error = 1e-4;
    constexpr std::array rounding{0.5 / 255, 0.5 / 65535, 1.0 / 2048, 0.0};
    return baking_error + rounding.at(static_cast<size_t>(texture.depth()));
}

/// For these an sRGB curve may be meant, and so may other parameters than the default ones.
bool is_color_table(const TableIdentity& found) {
    return found.table.kind == TableKind::skin || found.table.kind == TableKind::thin_film;
}

bool is_unedited_bake(const Subject& subject) {
    return subject.asset.mark && subject.asset.mark->hash == pixel_hash(subject.texture());
}

std::string baking_advice(const Table& table) {
    const TableTurn& turn = table.layout.turn;
    const std::string layout = TableIdentity{table}.layout_name();
    std::string keys;
    if (!find_named(table_layouts, layout))
        keys = fmt::format("{}{}", turn.transposed ? ", transpose: true" : "",
                           turn.flipped ? ", flip: true" : "");
    else if (layout != "plain")
        keys = ", layout: " + layout;
    if (table.max_curvature_per_mm != Table{}.max_curvature_per_mm)
        keys += fmt::format(", max_curvature: {}", table.max_curvature_per_mm);
    return fmt::format("bake it from a preset with 'table: {{name: {}{}}}'",
                       table_info(table.kind).name, keys);
}

/// The table that the texture's built-in model reads, if it was given such a model.
std::optional<Table> table_of_model(const Asset& asset) {
    if (asset.model_assumed || !asset.model.file.empty())
        return std::nullopt;
    for (const TableInfo& info : table_infos())
        if (info.model == asset.model.name)
            return Table{info.value};
    return std::nullopt;
}

/// Sheen in blue does no harm to a shader that reads only red and green.
bool is_laid_out_as(const Table& found, const Table& wanted) {
    return found.layout.turn == wanted.layout.turn &&
           found.dfg_channels() == wanted.dfg_channels() &&
           (found.dfg_channels() ? found.channels() >= wanted.channels()
                                 : found.kind == wanted.kind);
}

Fault wrong_table_fault(const std::optional<TableIdentity>& found, const Table& wanted) {
    return {.severity = Severity::error,
            .effect = "the shader reads the wrong values",
            .cause =
                fmt::format("it should be the table {}, but is {}", TableIdentity{wanted}.title(),
                            found ? found->title() : "none that rampkit knows"),
            .fix = baking_advice(wanted) + ", or correct what rampkit.yaml says of it",
            .depends_on_model = false};
}

Fault encoded_table_fault(const TableIdentity& found, bool asked_for) {
    return {.severity = is_color_table(found) || asked_for ? Severity::warning : Severity::error,
            .effect = "its values are too high unless the import decodes them",
            .cause = fmt::format("the table {} was saved through the sRGB curve", found.name()),
            .fix = baking_advice(found.table) + ", and import it with sRGB off",
            .depends_on_model = false};
}

/// Graded on the same scale as harm.
void report_error(const TableIdentity& measured, const Texture& texture, Severity highest,
                  Faults& faults) {
    const double error = std::max(measured.largest_error, measured.sheen_error.value_or(0));
    // The sRGB curve's steps are up to 2.3 times as wide.
    if (error <= storage_error(texture) * (measured.srgb_encoded ? 2.3 : 1))
        return;
    const Severity severity = measured.largest_error >= 0.1    ? Severity::error
                              : measured.largest_error >= 0.02 ? Severity::warning
                                                               : Severity::note;
    faults.push_back({.severity = std::min(severity, highest),
                      .effect = "it is an inexact copy of the table " + measured.summary(),
                      .fix = baking_advice(measured.table),
                      .depends_on_model = false});
}

void check_table(const Subject& subject, Faults& faults) {
    const Texture& texture = subject.texture();
    const std::optional<TableIdentity>& found = subject.table;
    const bool is_encoded = found && found->srgb_encoded;
    const bool is_baked = (found || subject.config.table) && is_unedited_bake(subject);
    const bool curve_asked_for = is_baked && subject.asset.mark->encoding == Encoding::srgb;
    if (is_encoded && !(curve_asked_for && is_color_table(*found)))
        faults.push_back(encoded_table_fault(*found, curve_asked_for));

    if (subject.config.table) {
        const Table claimed = read_table(subject.config.table);
        const TableIdentity measured = measure_table(texture, claimed, is_encoded);
        const bool is_other =
            found ? !is_laid_out_as(found->table, claimed) : measured.mean_error > 0.05;
        if (is_other)
            faults.push_back(wrong_table_fault(found, claimed));
        else
            report_error(measured, texture, Severity::error, faults);
        return;
    }
    if (!found)
        return;
    if (const auto read = table_of_model(subject.asset);
        read && !is_laid_out_as(found->table, *read))
        faults.push_back(wrong_table_fault(found, *read));
    if (!is_baked)
        report_error(*found, texture, is_color_table(*found) ? Severity::note : Severity::warning,
                     faults);
}

} // namespace

const Rule table_rule{
    "table", "A physical table that is inexact, turned, sRGB-encoded or another one.", check_table};

} // namespace rampkit
