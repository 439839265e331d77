#include "gradient/css_gradient.hpp"

#include "color/css_color.hpp"

#include <limits>

namespace rampkit {
namespace {

using Words = std::span<const std::string_view>;

constexpr double unplaced = std::numeric_limits<double>::quiet_NaN();

constexpr auto absolute_lengths = std::to_array<Named<double>>(
    {{"px", 1}, {"in", 96}, {"cm", 96 / 2.54}, {"mm", 96 / 25.4}, {"pt", 96.0 / 72}, {"pc", 16}});

constexpr auto header_words = std::to_array<std::string_view>(
    {"to", "in", "at", "from", "circle", "ellipse", "closest-side", "closest-corner",
     "farthest-side", "farthest-corner", "left", "right", "top", "bottom", "center"});

/// A stop or, with no colour, a hint.
struct CssItem {
    std::optional<CssColor> color;
    double at = unplaced;
};

/// Lengths and angles as fractions of the gradient, with `calc()`.
class PositionParser {
public:
    PositionParser(std::string_view text, int width) : rest_(text), width_(width) {}

    std::optional<double> parse() {
        const double value = factor(0);
        const bool valid = rest_.empty() && std::abs(value) < 1e9 && (has_unit_ || value == 0);
        return valid ? std::optional(value) : std::nullopt;
    }

private:
    bool accept(std::string_view token) {
        rest_ = trim(rest_);
        const bool found = equal_ignoring_case(rest_.substr(0, token.size()), token);
        rest_.remove_prefix(found ? token.size() : 0);
        return found;
    }

    double sum(int depth) {
        for (double value = product(depth);;) {
            if (accept("+"))
                value += product(depth);
            else if (accept("-"))
                value -= product(depth);
            else
                return value;
        }
    }

    double product(int depth) {
        for (double value = factor(depth);;) {
            if (accept("*"))
                value *= factor(depth);
            else if (accept("/"))
                value /= factor(depth);
            else
                return value;
        }
    }

    double factor(int depth) {
        constexpr int deepest = 32;
        if (depth < deepest && (accept("calc(") || accept("("))) {
            const double value = sum(depth + 1);
            return accept(")") ? value : unplaced;
        }
        const double number = take_number(rest_).value_or(unplaced);
        const std::string_view unit = rest_.substr(0, rest_.find_first_of(" \t\r\n*/+-)"));
        rest_.remove_prefix(unit.size());
        if (unit.empty())
            return number;
        has_unit_ = true;
        if (unit == "%")
            return number / 100;
        if (const auto pixels = find_named(absolute_lengths, unit))
            return number * *pixels / width_;
        return number * parse_css_angle("1" + std::string(unit)).value_or(unplaced) / 360;
    }

    std::string_view rest_;
    int width_;
    bool has_unit_ = false;
};

class CssGradientParser {
public:
    CssGradientParser(std::string_view text, const Place& place, int width)
        : text_(text), place_(place), width_(width) {}

    GradientSpec parse() {
        std::string_view whole = trim(text_);
        whole.remove_suffix(whole.ends_with(';') ? 1 : 0);
        const std::optional<CssCall> call = parse_css_call(whole);
        if (!call)
            fail(whole, "the CSS gradient has no closing parenthesis",
                 "in YAML, put the whole gradient in quotes");
        name_ = lowercase(call->name);
        spec_.repeating = name_.find("repeating-") != std::string::npos;
        bool first = true;
        for (const std::string_view argument : split_outside_parentheses(call->arguments, ",")) {
            const std::vector<std::string_view> words = css_words(argument);
            if (words.empty())
                fail(argument, "a stop is missing here", "add a colour, or remove the comma");
            if (std::exchange(first, false) && is_header(words[0]))
                read_header(words);
            else
                read_item(words);
        }
        check_stop_count(stop_count_, place_);
        if (!items_.back().color)
            fail(whole, "the gradient ends with a hint", "put a colour after it");
        make_stops();
        return std::move(spec_);
    }

private:
    [[nodiscard]] Place place_of(std::string_view part) const {
        return place_.advanced(static_cast<size_t>(part.data() - text_.data()));
    }

    [[noreturn]] void fail(std::string_view part, std::string problem, std::string advice) const {
        throw Error(place_of(part), std::move(problem), std::move(advice));
    }

    static bool is_header(std::string_view word) {
        if (std::ranges::find(header_words, lowercase(word)) != header_words.end())
            return true;
        return !try_parse_color(word) && take_number(word).has_value();
    }

    void read_header(Words words) {
        std::vector<std::string> direction;
        for (size_t i = 0; i < words.size(); ++i) {
            if (equal_ignoring_case(words[i], "in"))
                i += read_interpolation(words.subspan(i));
            else if (is_header(words[i]) || parse_css_call(words[i]))
                direction.push_back(lowercase(words[i]));
            else
                fail(words[i], "unexpected " + in_quotes(words[i]),
                     "put a comma between the direction and the first colour");
        }
        if (name_.find("linear") == std::string::npos || direction.empty())
            return;
        // A prefixed gradient names the side that it starts from, and has other angles.
        const double leftwards = name_.starts_with('-') ? 180 : 270;
        const double angle = parse_css_angle(direction[0]).value_or(0);
        spec_.reversed = direction == std::vector<std::string>{"to", "left"} ||
                         direction == std::vector<std::string>{"right"} ||
                         std::abs(std::remainder(angle - leftwards, 360)) < 1e-6;
    }

    /// Reads `in SPACE [METHOD hue]`, and returns how many words follow `in`.
    size_t read_interpolation(Words words) {
        space_ = words.size() > 1 ? css_space(words[1]) : std::nullopt;
        if (!space_)
            fail(words[0], "expected a CSS colour space after 'in'",
                 "such as srgb, srgb-linear, oklab, oklch, lab, lch, hsl or hwb");
        if (words.size() < 4 || !equal_ignoring_case(words[3], "hue"))
            return 1;
        hue_ = Node::scalar(std::string(words[2]), place_of(words[2])).choice(hue_method_names);
        return 3;
    }

    [[nodiscard]] double position(std::string_view word) const {
        if (const auto at = PositionParser(word, width_).parse())
            return *at;
        fail(word, in_quotes(word) + " is not a position",
             "write it like 40%, 12px or calc(50% + 2px)");
    }

    void read_item(Words words) {
        if (words.size() == 1 && PositionParser(words[0], width_).parse() &&
            !try_parse_color(words[0])) {
            if (items_.empty() || !items_.back().color)
                fail(words[0], "a hint must stand between two colours", "add a colour before it");
            items_.push_back({std::nullopt, position(words[0])});
            return;
        }
        if (words.size() > 3)
            fail(words[3], "a stop has at most two positions", "put a comma between stops");
        const CssColor color = parse_color(words[0], place_of(words[0]));
        for (size_t i = 1; i < std::max<size_t>(words.size(), 2); ++i) {
            check_stop_count(++stop_count_, place_);
            items_.push_back({color, i < words.size() ? position(words[i]) : unplaced});
        }
    }

    /// CSS Images 4, "Color Stop Fixup". Stops rise to those before them, and are never sorted.
    [[nodiscard]] std::vector<double> fixed_up_positions() const {
        std::vector<double> positions;
        double highest = -HUGE_VAL;
        for (const CssItem& item : items_) {
            const double implied = &item == &items_.front()  ? 0
                                   : &item == &items_.back() ? 1
                                                             : unplaced;
            const double at = std::isnan(item.at) ? implied : item.at;
            highest = std::fmax(highest, at);
            positions.push_back(std::isnan(at) ? at : highest);
        }
        spread_positions(positions);
        return positions;
    }

    void make_stops() {
        const bool legacy = std::ranges::all_of(
            items_, [](const CssItem& item) { return !item.color || item.color->legacy; });
        const Interpolation interpolation{space_.value_or(legacy ? Space::srgb : Space::oklab),
                                          hue_};
        const std::vector<double> at = fixed_up_positions();
        for (size_t i = 0; i < items_.size(); ++i) {
            if (const auto& color = items_[i].color)
                spec_.stops.push_back({at[i], color->color, interpolation});
            else if (at[i + 1] > at[i - 1])
                spec_.stops.back().onward.midpoint = (at[i] - at[i - 1]) / (at[i + 1] - at[i - 1]);
        }
    }

    std::string_view text_;
    const Place& place_;
    int width_;
    std::string name_;
    std::optional<Space> space_;
    HueMethod hue_ = HueMethod::shorter;
    std::vector<CssItem> items_;
    size_t stop_count_ = 0;
    GradientSpec spec_{.premultiplied = true};
};

} // namespace

bool is_css_gradient(std::string_view text) {
    const size_t open = text.find('(');
    const std::string name = lowercase(trim(text.substr(0, open)));
    return open != std::string_view::npos && name.find_first_of(" /\\") == std::string::npos &&
           (name.ends_with("linear-gradient") || name.ends_with("radial-gradient") ||
            name.ends_with("conic-gradient"));
}

GradientSpec parse_css_gradient(std::string_view text, const Place& place, int width) {
    return CssGradientParser(text, place, width).parse();
}

} // namespace rampkit
