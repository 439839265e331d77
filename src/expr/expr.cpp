#include "expr/expr.hpp"

#include <set>

namespace rampkit {
namespace {

ExprPtr finish(Expr expr) {
    for (const ExprPtr& argument : expr.arguments)
        expr.height = std::max(expr.height, argument->height + 1);
    return std::make_shared<const Expr>(std::move(expr));
}

ExprPtr alpha_of_operation(Op op, const std::vector<ExprPtr>& arguments) {
    const auto carrier =
        std::ranges::find_if(arguments, [](const ExprPtr& a) { return !!a->alpha; });
    if (carrier == arguments.end())
        return nullptr;
    if (op != Op::mix && op != Op::choose)
        return (*carrier)->alpha;
    const size_t weight = op == Op::mix ? 2 : 0;
    std::vector<ExprPtr> alphas;
    for (size_t i = 0; i < arguments.size(); ++i)
        alphas.push_back(channel_expr(arguments[i], i == weight ? 0 : 3));
    return operation_expr(op, std::move(alphas));
}

void collect_variables(const Expr& expr, std::set<const Expr*>& seen,
                       std::vector<std::string>& names) {
    if (!seen.insert(&expr).second)
        return;
    if (expr.op == Op::variable && std::ranges::find(names, expr.name) == names.end())
        names.push_back(expr.name);
    for (const ExprPtr& argument : expr.arguments)
        collect_variables(*argument, seen, names);
}

} // namespace

ExprPtr number_expr(double value) {
    return finish({.number = value});
}

ExprPtr color_expr(const Color& color) {
    return finish({.op = Op::hex_color,
                   .type = Type::color,
                   .color = color,
                   .alpha = color.alpha == 1 ? nullptr : number_expr(color.alpha)});
}

ExprPtr variable_expr(std::string name, Type type) {
    Expr variable{.op = Op::variable, .type = type, .name = std::move(name)};
    if (type == Type::color)
        variable.alpha = finish({.op = Op::channel, .arguments = {finish(variable)}, .number = 3});
    return finish(std::move(variable));
}

ExprPtr local_expr(std::string name, const ExprPtr& value) {
    return finish({.op = Op::local,
                   .type = value->type,
                   .arguments = {value},
                   .name = std::move(name),
                   .alpha = value->alpha});
}

ExprPtr channel_expr(const ExprPtr& value, size_t channel) {
    if (channel == 3)
        return value->alpha ? value->alpha : number_expr(1);
    if (value->type == Type::scalar)
        return value;
    return finish(
        {.op = Op::channel, .arguments = {value}, .number = static_cast<double>(channel)});
}

ExprPtr operation_expr(Op op, std::vector<ExprPtr> arguments) {
    const bool is_color = op == Op::rgb || std::ranges::any_of(arguments, [](const ExprPtr& a) {
                              return a->type == Type::color;
                          });
    ExprPtr alpha = alpha_of_operation(op, arguments);
    return finish({.op = op,
                   .type = is_color ? Type::color : Type::scalar,
                   .arguments = std::move(arguments),
                   .alpha = std::move(alpha)});
}

std::vector<std::string> variables_in(const ExprPtr& expr) {
    std::set<const Expr*> seen;
    std::vector<std::string> names;
    collect_variables(*expr, seen, names);
    return names;
}

bool depends_on(const ExprPtr& expr, std::string_view variable) {
    const std::vector<std::string> names = variables_in(expr);
    return std::ranges::find(names, variable) != names.end();
}

} // namespace rampkit
