#include "base/yaml_pitfalls.hpp"

#include "base/error.hpp"
#include "base/text.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace rampkit {
namespace {

bool is_one_of(char c, std::string_view set) {
    return set.find(c) != std::string_view::npos;
}

/// The colour that a comment starts with. Prose such as `#add a stop` has none.
std::string_view leading_hex_color(std::string_view comment) {
    size_t length = 1;
    while (length < comment.size() && is_hex_digit(comment[length]))
        ++length;
    const std::string_view rest = trim(comment.substr(length));
    const bool is_color = (length == 4 || length == 5 || length == 7 || length == 9) &&
                          (rest.empty() || !is_letter(rest[0]));
    return is_color ? comment.substr(0, length) : std::string_view{};
}

/// Follows just enough of YAML to know where comments start.
class CommentFinder {
public:
    void scan(std::string_view line, const Place& place) {
        const size_t indent = line.find_first_not_of(' ');
        if (trim(line).empty() || (block_indent_ && indent > *block_indent_))
            return;
        block_indent_.reset();
        if (line[indent] == '\t' && brackets_ == 0 && quote_ == 0 && trim(line)[0] != '#')
            throw Error(place.advanced(indent), "the line is indented with a tab",
                        "YAML needs spaces here");
        if (brackets_ == 0)
            previous_ = '\n';
        for (size_t i = indent; i < line.size(); ++i) {
            if (quote_ != 0) {
                i += scan_quoted(line.substr(i));
            } else if (line[i] == '#' && starts_comment(line, i)) {
                refuse_color(line.substr(i), place.advanced(i));
                return;
            } else if (!is_space(line[i])) {
                scan_plain(line[i], indent);
            }
        }
    }

private:
    [[nodiscard]] bool starts_comment(std::string_view line, size_t i) const {
        return i == 0 || is_space(line[i - 1]) || (brackets_ > 0 && is_one_of(line[i - 1], "[{,"));
    }

    /// Returns how many further characters belong to an escape.
    size_t scan_quoted(std::string_view rest) {
        if (quote_ == '"' ? rest.starts_with('\\') : rest.starts_with("''"))
            return 1;
        if (rest[0] == quote_)
            quote_ = 0;
        return 0;
    }

    void scan_plain(char c, size_t indent) {
        const bool starts_value = is_one_of(previous_, brackets_ > 0 ? ":,[{" : "\n:-");
        if (starts_value && is_one_of(c, "\"'"))
            quote_ = c;
        else if (starts_value && brackets_ == 0 && is_one_of(c, "|>"))
            block_indent_ = indent;
        else if (is_one_of(c, "[{") && (starts_value || brackets_ > 0))
            ++brackets_;
        else if (is_one_of(c, "]}") && brackets_ > 0)
            --brackets_;
        previous_ = c;
    }

    void refuse_color(std::string_view comment, const Place& place) const {
        const std::string_view color = leading_hex_color(comment);
        if (!color.empty() && is_one_of(previous_, ":-,[{(*+/?<>="))
            throw Error(place, fmt::format("YAML reads the colour {} as a comment", color),
                        fmt::format("put the whole value in quotes, like \"{}\"", color));
    }

    char previous_ = '\n';
    char quote_ = 0;
    int brackets_ = 0;
    std::optional<size_t> block_indent_;
};

} // namespace

void refuse_yaml_pitfalls(std::string_view text, const std::string& file) {
    CommentFinder finder;
    Place place{file, 0, 1};
    for (const std::string_view line : split(text, '\n')) {
        ++place.line;
        finder.scan(line, place);
    }
}

std::string yaml_syntax_advice(std::string_view text, int line) {
    const std::vector<std::string_view> lines = split(text, '\n');
    const auto index = static_cast<size_t>(std::clamp(line, 1, static_cast<int>(lines.size())) - 1);
    if (text.find("\u00A0") != std::string_view::npos)
        return "the file holds a no-break space, as text copied from a web page can; retype it";
    if (text.starts_with("```"))
        return "remove the Markdown fence (```) around the text";
    if (lines[index].find_first_of("?*") != std::string_view::npos)
        return "put the whole expression in quotes";
    return "check the indentation and the brackets, and put text that holds ': ' in quotes";
}

} // namespace rampkit
