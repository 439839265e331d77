#include "engine/shader/terms.hpp"

namespace rampkit {
namespace {

class TermSplitter {
public:
    explicit TermSplitter(const Model& model) : model_(model) {}

    LightingTerms split(const ExprPtr& expr) {
        if (const auto found = terms_.find(expr.get()); found != terms_.end())
            return found->second;
        return terms_[expr.get()] = split_node(expr);
    }

private:
    static constexpr unsigned reads_light = 1;
    static constexpr unsigned reads_shadow = 2;

    unsigned reads(const ExprPtr& expr) {
        if (const auto found = reads_.find(expr.get()); found != reads_.end())
            return found->second;
        constexpr auto light_inputs =
            std::to_array<std::string_view>({"ndotl", "ndoth", "ldotv", "ldoth", "rdotv"});
        unsigned result = 0;
        if (expr->op == Op::variable)
            result = expr->name == "ramp"     ? reads(model_.u) | reads(model_.v)
                     : expr->name == "shadow" ? reads_shadow
                     : std::ranges::count(light_inputs, expr->name) > 0 ? reads_light
                                                                        : 0;
        for (const ExprPtr& argument : expr->arguments)
            result |= reads(argument);
        return reads_[expr.get()] = result;
    }

    static ExprPtr combined(Op op, const ExprPtr& a, const ExprPtr& b) {
        if (a && b)
            return operation_expr(op, {a, b});
        return !b ? a : op == Op::add ? b : operation_expr(Op::negate, {b});
    }

    LightingTerms split_node(const ExprPtr& expr) {
        if (reads(expr) == 0)
            return {.unlit = expr};
        if (expr->op == Op::add || expr->op == Op::subtract) {
            const LightingTerms a = split(expr->arguments[0]);
            const LightingTerms b = split(expr->arguments[1]);
            return {combined(expr->op, a.unlit, b.unlit),
                    combined(expr->op, a.per_light, b.per_light)};
        }
        if (expr->op == Op::local) {
            const LightingTerms inner = split(expr->arguments[0]);
            return {inner.unlit, local_expr(expr->name, inner.per_light)};
        }
        return {.per_light = (reads(expr) & reads_shadow) != 0
                                 ? expr
                                 : operation_expr(Op::multiply,
                                                  {expr, variable_expr("shadow", Type::scalar)})};
    }

    const Model& model_;
    std::map<const Expr*, unsigned> reads_;
    std::map<const Expr*, LightingTerms> terms_;
};

} // namespace

LightingTerms lighting_terms(const Model& model) {
    return TermSplitter(model).split(model.color);
}

} // namespace rampkit
