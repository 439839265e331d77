#include "engine/shader/portable.hpp"

#include "expr/program.hpp"

namespace rampkit {
namespace {

/// In the order of `geometry_names`, and clamped as in the preview.
constexpr auto geometry_code = std::to_array<std::string_view>({
    "clamp(dot(N, L), -1.0, 1.0)",
    "clamp(dot(N, V), -1.0, 1.0)",
    "clamp(dot(N, L + V) / max(length(L + V), 1.0e-20), -1.0, 1.0)",
    "clamp(dot(L, V), -1.0, 1.0)",
    "min(0.5 * length(L + V), 1.0)",
    "clamp(2.0 * dot(N, L) * dot(N, V) - dot(L, V), -1.0, 1.0)",
    "N.x",
    "N.y",
    "N.z",
});

/// Builds a tree from a formula of rampkit's own.
ExprPtr formula_expr(std::string_view formula, const Scope& names) {
    // The names enter as leaves of height 1, or a tall tree would meet the parser's limit here.
    Scope leaves;
    for (const auto& [name, value] : names) {
        Expr leaf{.op = Op::local, .type = value->type, .arguments = {value}};
        leaves[name] = std::make_shared<const Expr>(std::move(leaf));
    }
    return parse_expr(formula, {}, leaves);
}

std::optional<double> literal_of(const ExprPtr& value) {
    if (value->op == Op::local)
        return literal_of(value->arguments[0]);
    return value->op == Op::number ? std::optional(value->number) : std::nullopt;
}

bool rises(const ExprPtr& from, const ExprPtr& to) {
    const std::optional<double> low = literal_of(from);
    const std::optional<double> high = literal_of(to);
    return low && high && static_cast<float>(*low) < static_cast<float>(*high);
}

bool is_never_negative(const ExprPtr& value) {
    const std::vector<ExprPtr>& arguments = value->arguments;
    const auto is_at_least = [](const ExprPtr& part, double lowest) {
        return literal_of(part).value_or(-1) >= lowest;
    };
    switch (value->op) {
    case Op::saturate:
    case Op::abs: return true;
    case Op::local: return is_never_negative(arguments[0]);
    case Op::max: return is_at_least(arguments[0], 0) || is_at_least(arguments[1], 0);
    case Op::subtract: return is_at_least(arguments[0], 1) && arguments[1]->op == Op::saturate;
    default: return is_at_least(value, 0);
    }
}

/// A GPU's pow is undefined for a negative base, and for 0 to the power of 0.
ExprPtr portable_power(const ExprPtr& base, const ExprPtr& exponent) {
    const std::optional<double> known = literal_of(exponent);
    const bool keeps_sign = is_never_negative(base);
    const Scope names{{"x", base},
                      {"y", exponent},
                      {"size", formula_expr(keeps_sign ? "pow(x, y)" : "pow(abs(x), y)",
                                            {{"x", base}, {"y", exponent}})}};
    if (!known)
        return formula_expr(keeps_sign
                                ? "y == 0 ? 1 : size"
                                : "y == 0 ? 1 : size * (x < 0 ? 1 - 2 * (fract(y / 2) == 0.5) : 1)",
                            names);
    const bool is_odd = std::abs(std::fmod(*known, 2)) == 1;
    return formula_expr(*known == 0             ? "1"
                        : *known == 2           ? "x * x"
                        : is_odd && !keeps_sign ? "size * (x < 0 ? -1 : 1)"
                                                : "size",
                        names);
}

ExprPtr portable_channel(const ExprPtr& value, size_t channel) {
    return value->op == Op::rgb && channel < 3 ? value->arguments[channel]
                                               : channel_expr(value, channel);
}

bool works_on_scalars_only(Op op) {
    return (op >= Op::less && op <= Op::not_equal) || op == Op::pow || op == Op::smoothstep;
}

ExprPtr portable_operation(Op op, std::vector<ExprPtr> arguments) {
    const auto is_color = [](const ExprPtr& argument) { return argument->type == Type::color; };
    if (op == Op::choose ? is_color(arguments[0])
                         : works_on_scalars_only(op) && std::ranges::any_of(arguments, is_color)) {
        std::vector<ExprPtr> channels;
        for (size_t channel = 0; channel < 3; ++channel) {
            std::vector<ExprPtr> parts;
            for (const ExprPtr& argument : arguments)
                parts.push_back(portable_channel(argument, channel));
            channels.push_back(portable_operation(op, std::move(parts)));
        }
        return operation_expr(Op::rgb, std::move(channels));
    }
    if (op == Op::multiply && arguments[1]->op == Op::number && arguments[1]->number == 1)
        return arguments[0];
    if (op == Op::pow)
        return portable_power(arguments[0], arguments[1]);
    if (op == Op::clamp && !rises(arguments[1], arguments[2]))
        return formula_expr("min(max(x, a), b)",
                            {{"x", arguments[0]}, {"a", arguments[1]}, {"b", arguments[2]}});
    if (op == Op::smoothstep && !rises(arguments[0], arguments[1]))
        return formula_expr("a == b ? x > a : smoothstep(0, 1, (x - a) / (b - a))",
                            {{"a", arguments[0]}, {"b", arguments[1]}, {"x", arguments[2]}});
    return operation_expr(op, std::move(arguments));
}

ExprPtr color_in_workflow(const ExprPtr& hex, bool decode) {
    const auto [r, g, b, alpha] = evaluate_constant(hex, {.decode_colors = decode});
    return operation_expr(Op::rgb, {number_expr(r), number_expr(g), number_expr(b)});
}

/// The centres of the two texels that a lookup reads along one axis, and the second's weight.
struct TexelPair {
    ExprPtr first;
    ExprPtr second;
    ExprPtr weight;
};

TexelPair texel_pair(const ExprPtr& coordinate, const ExprPtr& count, Wrap wrap, Filter filter) {
    Scope names{{"x", coordinate}, {"n", count}};
    names["at"] = formula_expr(filter == Filter::point ? "x * n" : "x * n - 0.5", names);
    const auto centre = [&](std::string_view unwrapped) {
        names["c"] = formula_expr(unwrapped, names);
        return formula_expr(wrap == Wrap::clamp    ? "min(max(c, 0.5 / n), 1 - 0.5 / n)"
                            : wrap == Wrap::repeat ? "fract(c)"
                                                   : "1 - abs(2 * fract(c / 2) - 1)",
                            names);
    };
    return {centre("(floor(at) + 0.5) / n"), centre("(floor(at) + 1.5) / n"),
            formula_expr("fract(at)", names)};
}

class PortableRewriter {
public:
    PortableRewriter(const Model& model, const ShaderDialect& dialect)
        : model_(model), dialect_(dialect), variables_(dialect.bindings) {
        for (size_t i = 0; i < geometry_names.size(); ++i) {
            const std::string name(geometry_names[i]);
            variables_[name] =
                local_expr(name, code_expr(std::string(geometry_code[i]), Type::scalar));
        }
    }

    ExprPtr rewrite(const ExprPtr& expr) {
        ExprPtr& result = rewritten_[expr.get()];
        if (!result)
            result = rewrite_node(expr);
        return result;
    }

private:
    ExprPtr rewrite_node(const ExprPtr& expr) {
        std::vector<ExprPtr> arguments;
        for (const ExprPtr& argument : expr->arguments)
            arguments.push_back(rewrite(argument));
        switch (expr->op) {
        case Op::number: return expr;
        case Op::hex_color: return hex_color(expr);
        case Op::variable: return variable(expr->name);
        case Op::local: return local_expr(expr->name, arguments[0]);
        case Op::channel: return portable_channel(arguments[0], static_cast<size_t>(expr->number));
        default: return portable_operation(expr->op, std::move(arguments));
        }
    }

    [[nodiscard]] ExprPtr hex_color(const ExprPtr& hex) const {
        if (const std::optional<double> is_gamma = literal_of(dialect_.is_gamma))
            return color_in_workflow(hex, *is_gamma == 0);
        return operation_expr(Op::choose, {dialect_.is_gamma, color_in_workflow(hex, false),
                                           color_in_workflow(hex, true)});
    }

    ExprPtr variable(const std::string& name) {
        ExprPtr& value = variables_[name];
        if (!value)
            value =
                read_ramp(local_expr("u", rewrite(model_.u)), local_expr("v", rewrite(model_.v)));
        return value;
    }

    [[nodiscard]] ExprPtr tap(const ExprPtr& u, const ExprPtr& v) const {
        const auto texel = std::make_shared<const Expr>(
            Expr{.op = Op::variable,
                 .type = Type::color,
                 .arguments = {u, dialect_.v_runs_down ? formula_expr("1 - v", {{"v", v}}) : v}});
        Expr color{.op = Op::local, .type = Type::color, .arguments = {texel}};
        color.alpha = std::make_shared<const Expr>(
            Expr{.op = Op::channel, .arguments = {texel}, .number = 3});
        return std::make_shared<const Expr>(std::move(color));
    }

    /// A model's own sampler reads texel centres only, where no wrap or filter has any effect.
    [[nodiscard]] ExprPtr read_ramp(const ExprPtr& u, const ExprPtr& v) const {
        const SamplerHints& own = model_.sampler;
        if (!dialect_.ramp_size || !(own.wrap_u || own.wrap_v || own.filter))
            return tap(u, v);
        const SamplerHints hints = model_.intended();
        const Filter filter = hints.filter.value_or(Filter::bilinear);
        const auto along = [&](const ExprPtr& coordinate, size_t axis, std::optional<Wrap> wrap) {
            const ExprPtr count = code_expr(std::string((*dialect_.ramp_size)[axis]), Type::scalar);
            return texel_pair(coordinate, local_expr(axis == 0 ? "width" : "height", count),
                              wrap.value_or(Wrap::clamp), filter);
        };
        const TexelPair x = along(u, 0, hints.wrap_u);
        const TexelPair y = along(v, 1, hints.wrap_v);
        if (filter == Filter::point)
            return tap(x.first, y.first);
        const auto row = [&](const ExprPtr& at) {
            return operation_expr(Op::mix, {tap(x.first, at), tap(x.second, at), x.weight});
        };
        return operation_expr(Op::mix, {row(y.first), row(y.second), y.weight});
    }

    const Model& model_;
    const ShaderDialect& dialect_;
    Scope variables_;
    std::map<const Expr*, ExprPtr> rewritten_;
};

} // namespace

ExprPtr portable_expr(const Model& model, const ExprPtr& value, const ShaderDialect& dialect) {
    return PortableRewriter(model, dialect).rewrite(value);
}

} // namespace rampkit
