#include "color/css_color.hpp"

#include "color/css_names.hpp"

#include <charconv>
#include <limits>

namespace rampkit {
namespace {

/// How a coordinate is written: what 100% means, and what a plain 1 means.
struct Coordinate {
    double full;
    double unit = 1;
    double lowest = -1e9;
    double highest = 1e9;
};

struct ColorFunction {
    Space space;
    Vec3<Coordinate> coordinates;
};

constexpr Coordinate hue_angle{0};
constexpr Coordinate byte_value{1, 1.0 / 255, 0, 1};
constexpr Coordinate percent_value{1, 0.01, 0, 1};
constexpr Coordinate unit_value{1, 1, 0, 1};
constexpr Coordinate lab_lightness{100, 1, 0, 100};

constexpr auto color_functions = std::to_array<Named<ColorFunction>>({
    {"rgb", {Space::srgb, {byte_value, byte_value, byte_value}}},
    {"rgba", {Space::srgb, {byte_value, byte_value, byte_value}}},
    {"hsl", {Space::hsl, {hue_angle, percent_value, percent_value}}},
    {"hsla", {Space::hsl, {hue_angle, percent_value, percent_value}}},
    {"hwb", {Space::hwb, {hue_angle, percent_value, percent_value}}},
    {"lab", {Space::lab, {lab_lightness, {125}, {125}}}},
    {"lch", {Space::lch, {lab_lightness, {150, 1, 0}, hue_angle}}},
    {"oklab", {Space::oklab, {unit_value, {0.4}, {0.4}}}},
    {"oklch", {Space::oklch, {unit_value, {0.4, 1, 0}, hue_angle}}},
});

constexpr auto css_space_names = std::to_array<Named<Space>>({
    {"srgb", Space::srgb},
    {"srgb-linear", Space::linear},
    {"display-p3", Space::display_p3},
    {"a98-rgb", Space::a98_rgb},
    {"prophoto-rgb", Space::prophoto_rgb},
    {"rec2020", Space::rec2020},
    {"lab", Space::lab},
    {"oklab", Space::oklab},
    {"xyz", Space::xyz_d65},
    {"xyz-d50", Space::xyz_d50},
    {"xyz-d65", Space::xyz_d65},
    {"hsl", Space::hsl},
    {"hwb", Space::hwb},
    {"lch", Space::lch},
    {"oklch", Space::oklch},
});

constexpr auto angle_units = std::to_array<Named<double>>(
    {{"", 1}, {"deg", 1}, {"grad", 0.9}, {"rad", 1 / degree}, {"turn", 360}});

Color from_rgba_bits(uint32_t bits) {
    const auto byte = [&](int shift) { return (bits >> shift & 0xFF) / 255.0; };
    return {Space::srgb, {byte(24), byte(16), byte(8)}, byte(0)};
}

std::optional<Color> parse_hex(std::string_view digits) {
    if (!std::ranges::all_of(digits, is_hex_digit))
        return std::nullopt;
    std::string full;
    for (const char digit : digits)
        full.append(digits.size() <= 4 ? 2 : 1, digit);
    if (full.size() == 6)
        full += "ff";
    if (full.size() != 8)
        return std::nullopt;
    uint32_t bits = 0;
    std::from_chars(full.data(), full.data() + full.size(), bits, 16);
    return from_rgba_bits(bits);
}

std::optional<double> parse_coordinate(std::string_view word, const Coordinate& coordinate) {
    if (equal_ignoring_case(word, "none"))
        return std::numeric_limits<double>::quiet_NaN();
    if (coordinate.full == 0)
        return parse_css_angle(word);
    const std::optional<double> number = take_number(word);
    if (!number || !(word.empty() || word == "%"))
        return std::nullopt;
    return std::clamp(word.empty() ? *number * coordinate.unit : *number / 100 * coordinate.full,
                      coordinate.lowest, coordinate.highest);
}

/// The arguments in either syntax, `1, 2, 3, 0.5` or `1 2 3 / 0.5`. None if they are malformed.
std::vector<std::string_view> color_arguments(std::string_view text, size_t before_alpha) {
    if (text.find(',') != std::string_view::npos)
        return split_outside_parentheses(text, ",");
    const std::vector<std::string_view> halves = split_outside_parentheses(text, "/");
    std::vector<std::string_view> words = css_words(halves[0]);
    if (words.size() != before_alpha)
        return {};
    words.insert(words.end(), halves.begin() + 1, halves.end());
    return words;
}

std::optional<CssColor> parse_color_function(const CssCall& call) {
    const bool names_space = equal_ignoring_case(call.name, "color");
    std::vector<std::string_view> words = color_arguments(call.arguments, names_space ? 4 : 3);
    std::optional<ColorFunction> function = find_named(color_functions, call.name);
    if (names_space && !words.empty()) {
        const std::optional<Space> space = css_space(words[0]);
        if (space && !find_named(color_functions, words[0]))
            function = ColorFunction{*space, {{{1}, {1}, {1}}}};
        words.erase(words.begin());
    }
    if (!function || words.size() < 3 || words.size() > 4)
        return std::nullopt;

    CssColor result{{function->space}, !names_space && rectangular(function->space) == Space::srgb};
    for (size_t i = 0; i < words.size(); ++i) {
        const auto value =
            parse_coordinate(words[i], i < 3 ? function->coordinates[i] : unit_value);
        if (!value)
            return std::nullopt;
        (i < 3 ? result.color.coordinates[i] : result.color.alpha) = *value;
    }
    return result;
}

bool is_bare_hex(std::string_view text) {
    // Three digits alone are more likely a number than a colour.
    return (text.size() >= 6 || !std::ranges::all_of(text, is_digit)) && parse_hex(text);
}

} // namespace

std::optional<CssCall> parse_css_call(std::string_view text) {
    text = trim(text);
    const size_t open = text.find('(');
    if (open == std::string_view::npos || !text.ends_with(')'))
        return std::nullopt;
    return CssCall{trim(text.substr(0, open)), text.substr(open + 1, text.size() - open - 2)};
}

std::vector<std::string_view> css_words(std::string_view text) {
    std::vector<std::string_view> words = split_outside_parentheses(text, " \t\r\n");
    std::erase(words, "");
    return words;
}

std::optional<Space> css_space(std::string_view name) {
    return find_named(css_space_names, name);
}

std::optional<double> parse_css_angle(std::string_view text) {
    const std::optional<double> number = take_number(text);
    const std::optional<double> unit = find_named(angle_units, trim(text));
    return number && unit ? std::optional(std::clamp(*number * *unit, -1e9, 1e9)) : std::nullopt;
}

std::optional<CssColor> try_parse_color(std::string_view text) {
    text = trim(text);
    if (text.starts_with('#') || is_bare_hex(text)) {
        const std::optional<Color> color = parse_hex(text.substr(text.starts_with('#') ? 1 : 0));
        return color ? std::optional(CssColor{*color}) : std::nullopt;
    }
    if (const auto call = parse_css_call(text))
        return parse_color_function(*call);
    if (const auto bits = find_named(css_color_names, text))
        return CssColor{from_rgba_bits(*bits << 8 | 0xFF)};
    if (equal_ignoring_case(text, "transparent"))
        return CssColor{from_rgba_bits(0)};
    return std::nullopt;
}

CssColor parse_color(std::string_view text, const Place& place) {
    if (const auto color = try_parse_color(text))
        return *color;
    const auto name = nearest_word(text, names_in(css_color_names));
    throw Error(place, in_quotes(text) + " is not a colour",
                name ? fmt::format("did you mean '{}'?", *name)
                     : "write it like \"#c98a4b\", tan, rgb(201 138 75) or oklch(0.68 0.11 65)");
}

bool is_color_list(const Node& node) {
    return node.is_list() && !node.items().empty() &&
           std::ranges::all_of(node.items(), [](const Node& item) {
               return item.is_scalar() && parse_number(item.text()) && !is_bare_hex(item.text());
           });
}

Color read_color(const Node& node) {
    if (!node.is_list()) {
        Color color = parse_color(node.text(), node.text_place()).color.clipped();
        color.alpha = saturate(color.alpha);
        return color;
    }
    const std::span<const Node> parts = node.items();
    if (parts.size() != 3 && parts.size() != 4)
        node.fail(fmt::format("a colour has 3 or 4 numbers, not {}", parts.size()),
                  "write [r, g, b] or [r, g, b, a], with decimal points");
    Color color;
    for (size_t i = 0; i < parts.size(); ++i) {
        // Slightly outside is a wide-gamut colour; far outside is another scale.
        if (parts[i].number() > 4)
            parts[i].fail("the numbers of a colour run from 0 to 1",
                          "for 0 to 255 write rgb(r, g, b); for more light, set 'intensity'");
        (i < 3 ? color.coordinates[i] : color.alpha) = saturate(parts[i].number());
    }
    return color;
}

std::string hex_text(const Color& color) {
    const auto code = [](double x) { return std::lround(saturate(x) * 255); };
    const Vec3<double> rgb = color.srgb();
    const std::string text =
        fmt::format("#{:02x}{:02x}{:02x}", code(rgb[0]), code(rgb[1]), code(rgb[2]));
    return code(color.alpha) == 255 ? text : fmt::format("{}{:02x}", text, code(color.alpha));
}

} // namespace rampkit
