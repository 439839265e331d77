#include "color/css_color.hpp"
#include "gradient/gradient.hpp"
#include "preset/sources/sources.hpp"
#include "preset/sources/stops.hpp"

namespace rampkit {
namespace {

/// Each column is a gradient up the texture. A texel row is a gradient through the columns.
struct Grid {
    std::vector<Gradient> columns;
    std::vector<Stop> across; ///< the columns' positions
    bool has_alpha = false;

    [[nodiscard]] Gradient row_at(double v) const {
        GradientSpec spec{across};
        for (size_t x = 0; x < columns.size(); ++x)
            spec.stops[x].color = columns[x].mixed_at(v).color;
        return Gradient(std::move(spec));
    }
};

std::vector<Stop> even_stops(size_t count, const Interpolation& interpolation) {
    std::vector<Stop> stops(count, {.at = std::nan(""), .onward = interpolation});
    place_stops(stops);
    return stops;
}

Grid read_grid(const Node& colors, const Interpolation& interpolation) {
    const std::span<const Node> rows = colors.items();
    if (rows.empty() || rows[0].items().empty())
        colors.fail("the grid has no colours",
                    "write rows of colours: [[red, white], [black, blue]]");
    const size_t width = rows[0].items().size();
    check_stop_count(width * rows.size(), colors.place());
    for (const Node& row : rows)
        if (row.items().size() != width)
            row.fail(fmt::format("this row has {}, and the first has {}",
                                 counted(row.items().size(), "colour"), width),
                     "make all rows equally long");

    Grid grid{.across = even_stops(width, interpolation)};
    for (size_t x = 0; x < width; ++x) {
        std::vector<Stop> upwards = even_stops(rows.size(), interpolation);
        for (size_t y = 0; y < rows.size(); ++y) {
            upwards[y].color = read_color(rows[rows.size() - 1 - y].items()[x]);
            grid.has_alpha = grid.has_alpha || upwards[y].color.alpha != 1;
        }
        grid.columns.emplace_back(GradientSpec{std::move(upwards)});
    }
    return grid;
}

} // namespace

Source read_grid_source(const Node& node, SourceReader& /*reader*/) {
    if (node.is_map())
        node.allow_keys({"colors", "space", "hue", "ease"});
    const Node colors = node.is_map() ? node.required("colors") : node;
    const auto grid = std::make_shared<const Grid>(read_grid(colors, read_interpolation(node)));
    Shape shape = colors.items().size() > 1 ? surface_shape : Shape{};
    shape.has_alpha = grid->has_alpha;
    return {shape, [grid](const Canvas& canvas) -> Painter {
                return [grid, canvas, u = canvas.u.blocks()](int y, std::span<ColorBlock> row) {
                    const Gradient gradient = grid->row_at(canvas.v_of_row(y));
                    for (size_t block = 0; block < row.size(); ++block)
                        gradient.fill(u[block], canvas.encoding, row[block]);
                };
            }};
}

} // namespace rampkit
