#include "preset/sources/table.hpp"

#include "preset/sources/sources.hpp"

namespace rampkit {
namespace {

TableKind read_table_kind(const Node& name) {
    for (const TableInfo& info : table_infos())
        if (equal_ignoring_case(info.name, trim(name.text())))
            return info.value;
    name.fail("there is no table " + in_quotes(name.text()),
              suggestion(name.text(), names_in(table_infos())));
}

std::vector<double> axis_coordinates(const Axis& axis) {
    std::vector<double> coordinates;
    for (int i = 0; i < axis.count; ++i)
        coordinates.push_back(axis.at(i));
    return coordinates;
}

} // namespace

Table read_table(const Node& node) {
    if (!node.is_map())
        return {read_table_kind(node)};
    Table table{read_table_kind(node.required("name")),
                node["layout"].optional_choice(table_layouts).value_or(TableLayout{})};
    std::vector<std::string_view> keys{"name", "layout"};
    const auto read_switch = [&](std::string_view key, bool& value) {
        value = node[keys.emplace_back(key)] ? node[key].boolean() : value;
    };
    const auto read_number = [&](std::string_view key, double& value, double lowest,
                                 double highest) {
        value = node[keys.emplace_back(key)] ? node[key].number(lowest, highest) : value;
    };
    read_switch("flip", table.layout.turn.flipped);
    read_switch("transpose", table.layout.turn.transposed);
    if (table.kind == TableKind::skin)
        read_number("max_curvature", table.max_curvature_per_mm, 0.001, 10);
    if (table.kind == TableKind::thin_film) {
        Film& film = table.film;
        read_number("max_thickness", film.max_thickness_nm, 1, 5000);
        read_number("film_ior", film.film_ior, 1, 4);
        read_number("base_ior", film.base_ior, 1, 4);
        read_number("outside_ior", film.outside_ior, 1, std::min(film.film_ior, film.base_ior));
    }
    node.allow_keys(keys);
    return table;
}

Source read_table_source(const Node& node, SourceReader& /*reader*/) {
    const Table table = read_table(node);
    Shape shape = surface_shape;
    shape.table_model = table.model();
    return {shape, [table](const Canvas& canvas) {
                return sample_table(table, axis_coordinates(canvas.u), axis_coordinates(canvas.v));
            }};
}

} // namespace rampkit
