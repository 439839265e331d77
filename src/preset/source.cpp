#include "preset/source.hpp"

#include "base/limits.hpp"

#include <numeric>

namespace rampkit {

double Axis::to_source(double coordinate) const {
    return (coordinate - extent.from) / (extent.to - extent.from);
}

double Axis::at(int index) const {
    const bool on_ends = count > 1 && texels != Texels::centers &&
                         (texels == Texels::ends || index == 0 || index == count - 1);
    return saturate(to_source(on_ends ? index / (count - 1.0) : (index + 0.5) / count));
}

std::vector<Lanes> Axis::blocks() const {
    std::vector<Lanes> result(blocks_for(count));
    for (size_t i = 0; i < result.size() * lane_count; ++i)
        result[i / lane_count][i % lane_count] =
            static_cast<float>(at(std::min(static_cast<int>(i), count - 1)));
    return result;
}

Shape stacked(const Shape& a, const Shape& b) {
    // Capped just past the limit, where it is refused, so that it cannot overflow.
    return {std::max(a.kind, b.kind), std::min(std::lcm(a.rows, b.rows), limits::side + 1),
            a.steady && b.steady, a.has_alpha || b.has_alpha,
            a.is_table() ? a.table_model : b.table_model};
}

Painter prepare_part(const Source& source, const Canvas& canvas, const Shape& whole) {
    Painter painter = source.prepare(canvas);
    const size_t blocks = blocks_for(canvas.u.count);
    if (source.shape.kind != Shape::Kind::ramp || whole.kind == Shape::Kind::ramp ||
        blocks > *canvas.cache_budget)
        return painter;
    *canvas.cache_budget -= blocks;
    std::vector<ColorBlock> painted(blocks);
    painter(0, painted);
    for (ColorBlock& block : painted)
        block.convert_to(canvas.encoding);
    return [painted = std::move(painted)](int, std::span<ColorBlock> row) {
        std::ranges::copy(painted, row.begin());
    };
}

Painter prepare_amount(const Source& source, Canvas canvas, const Shape& whole) {
    canvas.encoding = Encoding::data;
    return [paint = prepare_part(source, canvas, whole)](int y, std::span<ColorBlock> row) {
        paint(y, row);
        for (ColorBlock& block : row) {
            // Rec. 709 weights, arranged so that a grey is exactly itself.
            const auto& [r, g, b] = block.rgb;
            block.alpha *= saturate(multiply_add(b - r, 0.0722, multiply_add(g - r, 0.7152, r)));
        }
    };
}

} // namespace rampkit
