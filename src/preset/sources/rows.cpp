#include "base/limits.hpp"
#include "preset/sources/sources.hpp"

namespace rampkit {

Source read_rows_source(const Node& node, SourceReader& reader) {
    if (node.items().empty())
        node.fail("there are no rows", "list a source for each band, from the top");
    std::vector<Source> bands;
    Shape shape;
    for (const Node& item : node.items()) {
        bands.push_back(reader.read_short(item));
        shape = stacked(shape, bands.back().shape);
    }
    if (bands.size() * static_cast<size_t>(shape.rows) > limits::side)
        node.fail(
            fmt::format("there are more bands than the limit of {} texels a side", limits::side),
            "split the atlas");
    const int count = static_cast<int>(bands.size());
    shape.kind = Shape::Kind::atlas;
    shape.rows *= count;

    return {shape, [bands = std::move(bands), count, node](const Canvas& canvas) -> Painter {
                const int height = canvas.v.count / count;
                if (height * count != canvas.v.count)
                    node.fail(fmt::format("a height of {} does not divide into {} equal bands",
                                          canvas.v.count, count),
                              fmt::format("make the height a multiple of {}", count));
                Canvas band_canvas = canvas;
                band_canvas.v = {height, canvas.v.texels};
                std::vector<Painter> painters;
                painters.reserve(bands.size());
                for (const Source& band : bands)
                    painters.push_back(band.prepare(band_canvas));
                return [painters = std::move(painters), height](int y, std::span<ColorBlock> row) {
                    painters[static_cast<size_t>(y / height)](y % height, row);
                };
            }};
}

} // namespace rampkit
