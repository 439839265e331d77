#pragma once

#include "base/node.hpp"
#include "color/spaces.hpp"

namespace rampkit {

struct CssColor {
    Color color;
    /// Hex, a name, rgb(), hsl() or hwb(). A CSS gradient of only these mixes in sRGB.
    bool legacy = true;
};

/// Any colour of CSS Color 4, or bare hex such as `c98a4b`.
std::optional<CssColor> try_parse_color(std::string_view text);
CssColor parse_color(std::string_view text, const Place& place);

/// A written colour or `[r, g, b(, a)]`, clipped to the sRGB gamut.
Color read_color(const Node& node);
/// Whether `node` has the form `[r, g, b(, a)]`, as opposed to a list of colours.
bool is_color_list(const Node& node);

/// `#rrggbb`, or `#rrggbbaa` if it is not opaque.
std::string hex_text(const Color& color);

/// A space as CSS names it after `in` and inside `color()`.
std::optional<Space> css_space(std::string_view name);
/// A CSS angle in degrees. A bare number is degrees too.
std::optional<double> parse_css_angle(std::string_view text);

/// `name(arguments)` taken apart.
struct CssCall {
    std::string_view name;
    std::string_view arguments;
};
std::optional<CssCall> parse_css_call(std::string_view text);
/// The words of a CSS value. A call with its arguments is one word.
std::vector<std::string_view> css_words(std::string_view text);

} // namespace rampkit
