#include "preset/sources/sources.hpp"
#include "preset/sources/uv_formula.hpp"

namespace rampkit {

Source read_formula_source(const Node& node, SourceReader& /*reader*/) {
    const ExprPtr value = read_uv_expr(node);
    const bool uses_v = depends_on(value, "v") || depends_on(channel_expr(value, 3), "v");
    Shape shape = uses_v ? surface_shape : Shape{};
    shape.has_alpha = value->alpha != nullptr;
    return {shape, [value, node](const Canvas& canvas) -> Painter {
                const bool is_data = canvas.encoding == Encoding::data;
                return [formula = UvFormula(channels_of(value, 4), node.place(), canvas),
                        is_data](int y, std::span<ColorBlock> row) {
                    for (size_t block = 0; block < row.size(); ++block) {
                        auto& [r, g, b] = row[block].rgb;
                        Lanes& alpha = row[block].alpha;
                        formula.run(block, y, std::array{&r, &g, &b, &alpha});
                        apply_into(alpha, LaneOp::clamp, alpha, 0, 1);
                        row[block].encoding = is_data ? Encoding::data : Encoding::linear;
                    }
                };
            }};
}

} // namespace rampkit
