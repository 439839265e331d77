#include "preset/sources/uv_formula.hpp"

namespace rampkit {

ExprPtr read_uv_expr(const Node& node) {
    static const Scope scope{{"u", variable_expr("u", Type::scalar)},
                             {"v", variable_expr("v", Type::scalar)}};
    return parse_expr(node.text(), node.text_place(), scope);
}

UvFormula::UvFormula(const std::vector<ExprPtr>& outputs, Place place, const Canvas& canvas)
    : program_(outputs, {.inputs = {{"u", 0}, {"v", 1}},
                         .decode_colors = canvas.encoding != Encoding::data}),
      place_(std::move(place)), canvas_(canvas), u_(canvas.u.blocks()) {}

void UvFormula::run(size_t block, int y, std::span<Lanes* const> outputs) const {
    const Lanes v(canvas_.v_of_row(y));
    program_.run(std::array{&u_[block], &v}, outputs);
    for (const Lanes* output : outputs)
        if (const auto lane = first_non_finite(*output))
            throw Error(
                place_,
                fmt::format("the formula gives {} at u = {:.6g}, v = {:.6g} (column {}, row {})",
                            non_finite_name((*output)[*lane]), u_[block][*lane], v[0],
                            block * lane_count + *lane, y),
                "guard what goes into pow, sqrt, log and / with max() or saturate()");
}

} // namespace rampkit
