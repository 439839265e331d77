#include "gradient/ease.hpp"

#include "base/limits.hpp"
#include "color/css_color.hpp"

namespace rampkit {
namespace {

constexpr auto plain_eases = std::to_array<Named<Ease::Kind>>({
    {"linear", Ease::Kind::linear},
    {"step", Ease::Kind::step},
    {"smooth", Ease::Kind::smooth},
    {"spline", Ease::Kind::spline},
    {"catmull-rom", Ease::Kind::catmull_rom},
});

/// One coordinate of a cubic Bezier curve from 0 to 1.
template <class Number>
Number bezier(const Number& t, double first, double second) {
    return multiply_add(multiply_add(t, 3 * (first - second) + 1, 3 * second - 6 * first), t,
                        3 * first) *
           t;
}

/// By bisection, since the curve's slope may vanish.
template <class Number>
Number bezier_ease(const Number& x, const std::array<double, 4>& handles) {
    constexpr int halvings = std::is_same_v<Number, double> ? 48 : 24;
    Number t(0.0);
    double stride = 0.5;
    for (int i = 0; i < halvings; ++i, stride /= 2) {
        const Number further = t + stride;
        t = select(bezier(further, handles[0], handles[2]) <= x, further, t);
    }
    return select(x >= 1, 1, bezier(t, handles[1], handles[3]));
}

} // namespace

template <class Number>
Number Ease::operator()(const Number& x) const {
    switch (kind) {
    case Kind::step: return Number(0.0);
    case Kind::smooth: return smooth(x);
    // The nudge keeps a texel that is exactly on a band's edge in the later band.
    case Kind::steps: return min(floor(x * parameters[0] + 1e-9) / (parameters[0] - 1), 1);
    case Kind::bezier: return bezier_ease(x, parameters);
    case Kind::sine: return (1 - cos(x * std::numbers::pi)) / 2;
    case Kind::sphere_increasing: return sqrt(x * (2 - x));
    case Kind::sphere_decreasing: return 1 - sqrt(1 - x * x);
    default: return x;
    }
}

template <class Number>
Number hint_curve(const Number& x, double midpoint) {
    if (midpoint <= 0 || midpoint >= 1)
        return Number(midpoint <= 0 ? 1.0 : 0.0);
    return pow(x, std::log(0.5) / std::log(midpoint));
}

template <class Number>
Number bent_line(const Number& x, double midpoint) {
    constexpr double shortest = 1e-10;
    return (saturate(x / max(midpoint, shortest)) +
            saturate((x - midpoint) / max(1 - midpoint, shortest))) /
           2;
}

template double bent_line(const double&, double);
template Lanes bent_line(const Lanes&, double);
template double Ease::operator()(const double&) const;
template Lanes Ease::operator()(const Lanes&) const;
template double hint_curve(const double&, double);
template Lanes hint_curve(const Lanes&, double);

std::string_view ease_name(Ease::Kind kind) {
    return name_of(plain_eases, kind);
}

Ease read_ease(const Node& node) {
    if (const auto kind = find_named(plain_eases, trim(node.text())))
        return {*kind, {1}};
    const CssCall call = parse_css_call(node.text()).value_or(CssCall{});
    std::vector<Node> arguments;
    for (const std::string_view argument : split(call.arguments, ','))
        arguments.push_back(Node::scalar(std::string(trim(argument)), node.place()));

    if (equal_ignoring_case(call.name, "steps") && arguments.size() == 1)
        return {Ease::Kind::steps, {static_cast<double>(arguments[0].integer(2, limits::stops))}};
    if (equal_ignoring_case(call.name, "cubic-bezier") && arguments.size() == 4)
        return {Ease::Kind::bezier,
                {arguments[0].number(0, 1), arguments[1].number(-100, 100),
                 arguments[2].number(0, 1), arguments[3].number(-100, 100)}};
    std::vector<std::string_view> choices = names_in(plain_eases);
    choices.insert(choices.end(), {"steps(n)", "cubic-bezier(x1, y1, x2, y2)"});
    node.fail("unknown ease " + in_quotes(node.text()), suggestion(node.text(), choices));
}

} // namespace rampkit
