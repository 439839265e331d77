// Every gradient in a style sheet's declarations.

#include "base/limits.hpp"
#include "gradient/css_gradient.hpp"
#include "gradient/formats/reading.hpp"
#include "gradient/formats/style_sheet.hpp"

#include <map>

namespace rampkit {
namespace {

/// The first call in `value` whose name `wanted` accepts, at any depth. Empty if there is none.
template <class Wanted>
std::string_view find_css_call(std::string_view value, const Wanted& wanted) {
    for (size_t open = value.find('('); open != std::string_view::npos;
         open = value.find('(', open + 1)) {
        size_t start = open;
        while (start > 0 && (is_name_character(value[start - 1]) || value[start - 1] == '-'))
            --start;
        if (wanted(value.substr(start, open + 1 - start)))
            return value.substr(start, past_parentheses(value, open) - start);
    }
    return {};
}

std::string_view text_after(std::string_view whole, std::string_view part) {
    return whole.substr(static_cast<size_t>(part.data() - whole.data()) + part.size());
}

class StyleSheet {
public:
    StyleSheet(std::string_view text, std::string file)
        : text_(without_css_comments(text)), file_(std::move(file)),
          declarations_(css_declarations(text_)) {
        for (const Declaration& declaration : declarations_)
            if (declaration.property.starts_with("--"))
                variables_[declaration.property].push_back(&declaration);
    }

    [[nodiscard]] const std::vector<Declaration>& declarations() const { return declarations_; }

    [[nodiscard]] ForeignGradient read(std::string_view call, const Declaration& holder) const {
        ForeignGradient gradient{
            .place =
                place_at_offset(text_, static_cast<size_t>(call.data() - text_.data()), file_)};
        if (std::ranges::count(call, '(') > std::ranges::count(call, ')'))
            throw Error(gradient.place, "the gradient has no closing parenthesis",
                        "add one, or copy the file again");
        size_t budget = 16 * limits::megabyte;
        expand(call, holder, 0, budget, gradient);
        return css_as_foreign(gradient.css, gradient.place);
    }

private:
    /// The one in the same rule, or else the last that holds on every screen.
    [[nodiscard]] const Declaration* definition(std::string_view name, const Declaration& user,
                                                size_t& budget) const {
        const auto found = variables_.find(name);
        if (found == variables_.end())
            return nullptr;
        budget -= std::min(budget, found->second.size());
        const auto rank = [&](const Declaration* candidate) {
            return std::tuple(!candidate->in_media_query || user.in_media_query,
                              candidate->selector == user.selector, candidate);
        };
        return std::ranges::max(found->second, {}, rank);
    }

    /// Adds `value` to the gradient's text, with each var() replaced.
    void expand(std::string_view value, const Declaration& holder, int depth, size_t& budget,
                ForeignGradient& out) const {
        constexpr int deepest = 32;
        if (depth > deepest || value.size() >= budget)
            throw Error(out.place,
                        "the gradient's variables refer to themselves, or grow too large",
                        "write the values out");
        budget -= value.size() + 1;
        const auto is_var = [](std::string_view name) { return equal_ignoring_case(name, "var("); };
        for (std::string_view call; (call = find_css_call(value, is_var)).ends_with(')');
             value = text_after(value, call)) {
            out.css.append(value.data(), call.data());
            const std::string_view inside = call.substr(4, call.size() - 5);
            const size_t comma = inside.find(',');
            const Declaration* defined = definition(trim(inside.substr(0, comma)), holder, budget);
            if (defined == nullptr && comma == std::string_view::npos)
                throw Error(out.place, in_quotes(call) + " is not defined in this file",
                            "define it here, or write its value in its place");
            expand(defined != nullptr ? defined->value : inside.substr(comma + 1), holder,
                   depth + 1, budget, out);
        }
        out.css += value;
    }

    std::string text_;
    std::string file_;
    std::vector<Declaration> declarations_;
    std::map<std::string_view, std::vector<const Declaration*>> variables_;
};

/// A custom property's name or else the selector, without the punctuation in front.
std::string css_gradient_name(const Declaration& holder) {
    constexpr size_t longest = 200;
    std::string_view name = holder.property.starts_with("--") ? holder.property : holder.selector;
    name.remove_prefix(std::min(name.find_first_not_of("-.#"), name.size()));
    return std::string(name.substr(0, std::min(name.find_first_of(",\r\n"), longest)));
}

} // namespace

GradientEntries read_css_file(std::string_view text, const std::string& file) {
    const auto sheet = std::make_shared<const StyleSheet>(text, file);
    GradientEntries entries;
    for (const Declaration& holder : sheet->declarations()) {
        std::string_view rest = holder.value;
        for (std::string_view call; !(call = find_css_call(rest, is_css_gradient)).empty();
             rest = text_after(rest, call))
            entries.push_back({css_gradient_name(holder),
                               [sheet, call, &holder] { return sheet->read(call, holder); }});
    }
    return entries;
}

} // namespace rampkit
