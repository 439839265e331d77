#pragma once

#include "base/error.hpp"
#include "base/text.hpp"
#include "color/spaces.hpp"

#include <map>
#include <memory>

namespace rampkit {

/// A colour is three numbers, like GLSL's vec3. A scalar is widened wherever a colour is needed.
enum class Type { scalar, color };

enum class Op {
    number,    ///< `number`
    hex_color, ///< `color`: written in sRGB, and decoded in the linear workflow
    variable,  ///< `name`: an input or a parameter
    local,     ///< `name` for its one argument, from a model's `let`
    channel,   ///< channel `number` of its argument; 3, alpha, only of a variable
    rgb,
    negate,
    add,
    subtract,
    multiply,
    divide,
    // Comparisons give 1 or 0, per channel.
    less,
    less_equal,
    greater,
    greater_equal,
    equal,
    not_equal,
    choose, ///< `a ? b : c`, per channel, where a is not 0
    min,
    max,
    clamp,
    saturate,
    mix,
    step,
    smoothstep,
    pow, ///< as in C: x^0 is 1, and a negative base needs a whole exponent
    exp,
    log,
    sqrt,
    abs,
    floor,
    fract,
    sin,
    cos,
    acos
};

struct Function {
    std::string_view name;
    Op op;
    size_t arity;
};

inline constexpr auto functions = std::to_array<Function>({
    {"rgb", Op::rgb, 3},
    {"min", Op::min, 2},
    {"max", Op::max, 2},
    {"clamp", Op::clamp, 3},
    {"saturate", Op::saturate, 1},
    {"mix", Op::mix, 3},
    {"step", Op::step, 2},
    {"smoothstep", Op::smoothstep, 3},
    {"pow", Op::pow, 2},
    {"exp", Op::exp, 1},
    {"log", Op::log, 1},
    {"sqrt", Op::sqrt, 1},
    {"abs", Op::abs, 1},
    {"floor", Op::floor, 1},
    {"fract", Op::fract, 1},
    {"sin", Op::sin, 1},
    {"cos", Op::cos, 1},
    {"acos", Op::acos, 1},
});

struct Expr;
using ExprPtr = std::shared_ptr<const Expr>;

/// A node of the one tree behind the renderer and every shader. Subtrees may be shared, so a
/// walk must remember the nodes that it has seen.
struct Expr {
    Op op = Op::number;
    Type type = Type::scalar;
    std::vector<ExprPtr> arguments;
    double number = 0;
    Color color;
    std::string name;
    /// What `.a` gives; null means 1. `mix` and `?:` blend it, and all else passes it on. It is
    /// not an argument, and counts only where it is asked for.
    ExprPtr alpha;
    int height = 1;
};

ExprPtr number_expr(double value);
ExprPtr color_expr(const Color& color);
ExprPtr variable_expr(std::string name, Type type);
ExprPtr local_expr(std::string name, const ExprPtr& value);
/// 0 to 3: red, green, blue, alpha. A scalar is its own red, green and blue.
ExprPtr channel_expr(const ExprPtr& value, size_t channel);
/// An operator or function, with its type worked out from its arguments.
ExprPtr operation_expr(Op op, std::vector<ExprPtr> arguments);

/// The variables that the value depends on, each once, in order of first use.
std::vector<std::string> variables_in(const ExprPtr& expr);
bool depends_on(const ExprPtr& expr, std::string_view variable);

/// The names that an expression may use.
using Scope = std::map<std::string, ExprPtr, std::less<>>;

/// `place` is that of the text's first character.
ExprPtr parse_expr(std::string_view text, const Place& place, const Scope& scope);

} // namespace rampkit
