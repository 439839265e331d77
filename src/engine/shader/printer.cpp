#include "engine/shader/printer.hpp"

#include "engine/shader/portable.hpp"

#include <fmt/ranges.h>

#include <limits>

namespace rampkit {
namespace {

/// How tightly a piece of code holds together.
enum class Binding { choice, comparison, sum, product, sign, atom };

struct Code {
    std::string text;
    Binding binding = Binding::atom;
    Type type = Type::scalar;
    bool is_literal = false;
};

struct Infix {
    Op op;
    std::string_view symbol;
    Binding binding;
};

constexpr auto infixes = std::to_array<Infix>({
    {Op::add, "+", Binding::sum},
    {Op::subtract, "-", Binding::sum},
    {Op::multiply, "*", Binding::product},
    {Op::divide, "/", Binding::product},
    {Op::less, "<", Binding::comparison},
    {Op::less_equal, "<=", Binding::comparison},
    {Op::greater, ">", Binding::comparison},
    {Op::greater_equal, ">=", Binding::comparison},
    {Op::equal, "==", Binding::comparison},
    {Op::not_equal, "!=", Binding::comparison},
});

/// A local without a name only passes its argument on.
const Expr& skip_nameless(const Expr& expr) {
    return expr.op == Op::local && expr.name.empty() ? skip_nameless(*expr.arguments[0]) : expr;
}

class BodyPrinter {
public:
    explicit BodyPrinter(const ShaderDialect& dialect)
        : dialect_(dialect), identifiers_(dialect.identifiers) {}

    std::string print(const Expr& color) {
        count_uses(color);
        const std::string result = widened(value(color), Type::color).text;
        return fmt::format("{}    return {};", statements_, result);
    }

private:
    [[nodiscard]] bool is_hlsl() const { return dialect_.language == Language::hlsl; }
    [[nodiscard]] std::string vector(int size) const {
        return fmt::format("{}{}", is_hlsl() ? "float" : "vec", size);
    }

    void count_uses(const Expr& node) {
        const Expr& expr = skip_nameless(node);
        if (uses_[&expr]++ == 0)
            for (const ExprPtr& argument : expr.arguments)
                count_uses(*argument);
    }

    std::string declare(std::string_view type, std::string_view wanted, std::string_view text) {
        std::string name = identifiers_.claim(wanted);
        statements_ += fmt::format("    {} {} = {};\n", type, name, text);
        return name;
    }

    Code named(std::string_view wanted, const Code& code) {
        const std::string type = code.type == Type::color ? vector(3) : "float";
        return {declare((code.is_literal ? "const " : "") + type, wanted, as_number(code).text),
                Binding::atom, code.type};
    }

    static Code as_number(Code code) {
        return code.binding == Binding::comparison ? Code{"float(" + code.text + ")"}
                                                   : std::move(code);
    }

    static std::string at_least(Binding binding, const Code& code) {
        return code.binding < binding ? "(" + code.text + ")" : code.text;
    }

    [[nodiscard]] Code widened(const Code& code, Type type) const {
        if (code.type == type)
            return code;
        if (is_hlsl())
            return {"(float3)" + at_least(Binding::atom, code), Binding::sign, type};
        return {"vec3(" + code.text + ")", Binding::atom, type};
    }

    Code value(const Expr& expr) { return as_number(code_of(expr)); }

    /// What is used twice gets a variable. So does what is long, as compilers limit nesting.
    Code code_of(const Expr& node) {
        constexpr size_t longest = 100;
        const Expr& expr = skip_nameless(node);
        if (const auto found = printed_.find(&expr); found != printed_.end())
            return found->second;
        Code code = print_node(expr);
        const bool is_shared = uses_[&expr] > 1;
        const bool is_name = expr.arguments.empty() || expr.op == Op::variable ||
                             expr.op == Op::local || expr.op == Op::channel;
        if (!is_name && (is_shared || code.text.size() > longest))
            code = named(fmt::format("t{}", ++temporaries_), code);
        return is_shared ? printed_[&expr] = code : code;
    }

    Code print_node(const Expr& expr) {
        if (expr.op == Op::local && uses_[&skip_nameless(*expr.arguments[0])] == 1)
            return named(expr.name, print_node(skip_nameless(*expr.arguments[0])));
        std::vector<Code> arguments;
        for (const ExprPtr& argument : expr.arguments)
            arguments.push_back(expr.op == Op::choose && arguments.empty() ? code_of(*argument)
                                                                           : value(*argument));
        return combine(expr, arguments);
    }

    // Not inlined, since it would fatten every frame of the recursion.
    [[gnu::noinline]] Code combine(const Expr& expr, const std::vector<Code>& arguments) {
        switch (expr.op) {
        case Op::number:
            return {float_literal(static_cast<float>(expr.number)),
                    std::signbit(expr.number) ? Binding::sign : Binding::atom, Type::scalar, true};
        case Op::variable:
            return {arguments.empty() ? expr.name : texel(arguments), Binding::atom, expr.type};
        case Op::local: return named(expr.name, arguments[0]);
        case Op::channel: return channel(arguments[0], static_cast<size_t>(expr.number));
        case Op::rgb: {
            Code color = call(vector(3), arguments, Type::scalar);
            return {std::move(color.text), Binding::atom, Type::color,
                    std::ranges::all_of(arguments, &Code::is_literal)};
        }
        case Op::negate:
            return {"-" + at_least(Binding::atom, arguments[0]), Binding::sign, expr.type};
        case Op::choose: return choice(arguments, expr.type);
        default: break;
        }
        const auto* infix = std::ranges::find(infixes, expr.op, &Infix::op);
        if (infix == infixes.end())
            return function(expr.op, arguments, expr.type);
        const auto tighter = static_cast<Binding>(static_cast<int>(infix->binding) + 1);
        return {fmt::format("{} {} {}", at_least(infix->binding, arguments[0]), infix->symbol,
                            at_least(tighter, arguments[1])),
                infix->binding, expr.type};
    }

    std::string texel(const std::vector<Code>& coordinates) {
        const std::string uv = call(vector(2), coordinates, Type::scalar).text;
        return declare(vector(4), "texel", replace_all(dialect_.sample, "{}", uv)) + ".rgb";
    }

    static Code channel(const Code& color, size_t index) {
        std::string text = at_least(Binding::atom, color);
        if (text.ends_with(".rgb"))
            text.resize(text.size() - 4);
        return {text + "." + "rgba"[index]};
    }

    [[nodiscard]] Code choice(const std::vector<Code>& arguments, Type type) const {
        const Code& test = arguments[0];
        return {fmt::format("{}{} ? {} : {}", at_least(Binding::comparison, test),
                            test.binding == Binding::comparison ? "" : " != 0.0",
                            at_least(Binding::sum, widened(arguments[1], type)),
                            at_least(Binding::sum, widened(arguments[2], type))),
                Binding::choice, type};
    }

    [[nodiscard]] Code call(std::string_view name, const std::vector<Code>& arguments,
                            Type type) const {
        std::vector<std::string> texts;
        for (const Code& argument : arguments)
            texts.push_back(widened(argument, type).text);
        return {fmt::format("{}({})", name, fmt::join(texts, ", ")), Binding::atom, type};
    }

    [[nodiscard]] Code function(Op op, const std::vector<Code>& arguments, Type type) const {
        if (op == Op::saturate && !is_hlsl())
            return {"clamp(" + arguments[0].text + ", 0.0, 1.0)", Binding::atom, type};
        return call(is_hlsl() && op == Op::mix ? "lerp"
                    : is_hlsl() && op == Op::fract
                        ? "frac"
                        : std::ranges::find(functions, op, &Function::op)->name,
                    arguments, type);
    }

    const ShaderDialect& dialect_;
    Identifiers identifiers_;
    std::map<const Expr*, int> uses_;
    std::map<const Expr*, Code> printed_;
    std::string statements_;
    int temporaries_ = 0;
};

} // namespace

ExprPtr code_expr(std::string code, Type type, ExprPtr alpha) {
    return std::make_shared<const Expr>(
        Expr{.op = Op::variable, .type = type, .name = std::move(code), .alpha = std::move(alpha)});
}

std::string print_body(const Model& model, const ExprPtr& color, const ShaderDialect& dialect) {
    return BodyPrinter(dialect).print(
        *portable_expr(model, color ? color : number_expr(0), dialect));
}

std::string float_literal(float value) {
    constexpr float largest = std::numeric_limits<float>::max();
    std::string text = fmt::format("{}", std::clamp(value, -largest, largest));
    if (text.find('.') == std::string::npos)
        text.insert(std::min(text.find('e'), text.size()), ".0");
    // Godot 3 reads no plus sign in an exponent.
    return replace_all(text, "+", "");
}

} // namespace rampkit
