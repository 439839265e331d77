#include "base/limits.hpp"
#include "color/css_color.hpp"
#include "expr/expr.hpp"

namespace rampkit {
namespace {

struct BinaryOperator {
    std::string_view symbol;
    Op op;
    int precedence;
};

// Longer symbols first, so that `<=` is not read as `<`.
constexpr auto binary_operators = std::to_array<BinaryOperator>({
    {"==", Op::equal, 1},
    {"!=", Op::not_equal, 1},
    {"<=", Op::less_equal, 2},
    {">=", Op::greater_equal, 2},
    {"<", Op::less, 2},
    {">", Op::greater, 2},
    {"+", Op::add, 3},
    {"-", Op::subtract, 3},
    {"*", Op::multiply, 4},
    {"/", Op::divide, 4},
});

/// What people used to another shading language type.
constexpr auto foreign_functions = std::to_array<Named<std::string_view>>(
    {{"lerp", "mix"}, {"frac", "fract"}, {"vec3", "rgb"}, {"float3", "rgb"}, {"half3", "rgb"}});

class ExprParser {
public:
    ExprParser(std::string_view text, const Place& place, const Scope& scope)
        : text_(text), rest_(trim(text)), place_(place), scope_(scope) {}

    ExprPtr parse_all() {
        ExprPtr result = conditional();
        if (!rest_.empty())
            fail(rest_, "unexpected " + in_quotes(rest_), advice_for(rest_[0]));
        return result;
    }

private:
    static std::string advice_for(char unexpected) {
        switch (unexpected) {
        case '^': return "write a power as pow(x, y)";
        case ',': return "write a decimal point, as in 0.5";
        case '&':
        case '|': return "comparisons give 1 or 0: multiply them for 'and', take max() for 'or'";
        default: return "check the operators and parentheses";
        }
    }

    /// `from` is the rest of the text at the fault.
    [[noreturn]] void fail(std::string_view from, std::string problem, std::string advice) const {
        const auto offset = static_cast<size_t>(from.data() - text_.data());
        throw Error(place_.advanced(offset), std::move(problem), std::move(advice));
    }

    void skip(size_t characters) { rest_ = trim(rest_.substr(characters)); }

    bool accept(std::string_view symbol) {
        const bool found = rest_.starts_with(symbol);
        if (found)
            skip(symbol.size());
        return found;
    }

    void expect(std::string_view symbol) {
        if (!accept(symbol))
            fail(rest_, fmt::format("expected '{}'", symbol),
                 advice_for(rest_.empty() ? ' ' : rest_[0]));
    }

    std::string_view take_word() {
        const auto* end = std::ranges::find_if_not(rest_, is_name_character);
        const std::string_view word = rest_.substr(0, static_cast<size_t>(end - rest_.begin()));
        skip(word.size());
        return word;
    }

    ExprPtr operation(Op op, std::vector<ExprPtr> arguments) const {
        ExprPtr result = operation_expr(op, std::move(arguments));
        if (std::max(result->height, channel_expr(result, 3)->height) > limits::expression_chain)
            fail(rest_,
                 fmt::format("the expression chains more than the limit of {} operations",
                             limits::expression_chain),
                 "shorten it, or group its terms in parentheses");
        return result;
    }

    ExprPtr nested(ExprPtr (ExprParser::*parse)()) {
        if (++depth_ > limits::expression_depth)
            fail(rest_,
                 fmt::format("the expression nests deeper than the limit of {} levels",
                             limits::expression_depth),
                 "flatten it");
        ExprPtr result = (this->*parse)();
        --depth_;
        return result;
    }

    ExprPtr conditional() {
        ExprPtr condition = binary(1);
        if (!accept("?"))
            return condition;
        const ExprPtr then = nested(&ExprParser::conditional);
        expect(":");
        return operation(Op::choose, {condition, then, nested(&ExprParser::conditional)});
    }

    ExprPtr binary(int lowest_precedence) {
        for (ExprPtr left = unary();;) {
            const auto* found =
                std::ranges::find_if(binary_operators, [&](const BinaryOperator& o) {
                    return rest_.starts_with(o.symbol);
                });
            if (found == binary_operators.end() || found->precedence < lowest_precedence)
                return left;
            skip(found->symbol.size());
            left = operation(found->op, {left, binary(found->precedence + 1)});
        }
    }

    ExprPtr unary() {
        if (accept("-"))
            return operation(Op::negate, {nested(&ExprParser::unary)});
        if (accept("+"))
            return nested(&ExprParser::unary);
        ExprPtr value = primary();
        while (accept(".")) {
            const std::string_view word = take_word();
            const size_t channel = std::string_view("rgba").find(word);
            if (word != "rgb" && (word.size() != 1 || channel > 3))
                fail(word, "unknown channel " + in_quotes(word), "use .r, .g, .b or .a");
            if (word != "rgb")
                value = channel_expr(value, channel);
        }
        return value;
    }

    ExprPtr primary() {
        const std::string_view start = rest_;
        if (accept("(")) {
            ExprPtr inner = nested(&ExprParser::conditional);
            expect(")");
            return inner;
        }
        if (accept("#")) {
            const std::string hex = "#" + std::string(take_word());
            if (const auto color = try_parse_color(hex))
                return color_expr(color->color);
            fail(start, in_quotes(hex) + " is not a colour", "write 3, 4, 6 or 8 hex digits");
        }
        if (const auto number = take_number(rest_)) {
            skip(rest_.starts_with('f') ? 1 : 0); // 0.5f, pasted from a shader
            return number_expr(*number);
        }
        const std::string_view word = take_word();
        if (word.empty())
            fail(start, "expected a number, a name or a colour",
                 "if a #colour follows, put the whole expression in quotes");
        return accept("(") ? call(word) : named_value(word);
    }

    [[nodiscard]] ExprPtr named_value(std::string_view name) const {
        if (const auto found = scope_.find(name); found != scope_.end())
            return found->second;
        if (const auto found = scope_.find(lowercase(name)); found != scope_.end())
            return found->second;
        if (equal_ignoring_case(name, "pi"))
            return number_expr(std::numbers::pi);
        std::vector<std::string_view> known{"pi"};
        for (const auto& entry : scope_)
            known.emplace_back(entry.first);
        fail(name, "unknown name " + in_quotes(name), suggestion(name, known));
    }

    ExprPtr call(std::string_view name) {
        const auto* function = std::ranges::find(functions, lowercase(name), &Function::name);
        if (function == functions.end())
            fail(name, "unknown function " + in_quotes(name),
                 suggestion(find_named(foreign_functions, name).value_or(name),
                            names_in(functions)));
        std::vector<ExprPtr> arguments;
        do {
            const std::string_view start = rest_;
            arguments.push_back(nested(&ExprParser::conditional));
            if (function->op == Op::rgb && arguments.back()->type == Type::color)
                fail(start, "rgb() takes numbers, and this is a colour", "pick a channel with .r");
        } while (accept(","));
        expect(")");
        if (arguments.size() != function->arity)
            fail(name,
                 fmt::format("{}() takes {}, not {}", name, counted(function->arity, "argument"),
                             arguments.size()),
                 "check the commas, and write decimals with a point");
        return operation(function->op, std::move(arguments));
    }

    std::string_view text_;
    std::string_view rest_;
    const Place& place_;
    const Scope& scope_;
    int depth_ = 0;
};

} // namespace

ExprPtr parse_expr(std::string_view text, const Place& place, const Scope& scope) {
    return ExprParser(text, place, scope).parse_all();
}

} // namespace rampkit
