#include "gradient/formats/style_sheet.hpp"

#include "base/text.hpp"

#include <algorithm>

namespace rampkit {
namespace {

/// The offset after the character at `at`, or after the whole string if that opens one.
size_t past_css_token(std::string_view text, size_t at) {
    const char quote = text[at++];
    if (quote != '"' && quote != '\'')
        return at;
    while (at < text.size() && text[at] != quote && text[at] != '\n')
        at += text[at] == '\\' ? 2U : 1U;
    return std::min(at + 1, text.size());
}

} // namespace

std::string without_css_comments(std::string_view text) {
    std::string result(text);
    for (size_t at = 0; at < text.size();) {
        if (!text.substr(at).starts_with("/*")) {
            at = past_css_token(text, at);
            continue;
        }
        for (const size_t end = std::min(text.find("*/", at + 2), text.size() - 2) + 2; at < end;
             ++at)
            result[at] = text[at] == '\n' ? '\n' : ' ';
    }
    return result;
}

size_t past_parentheses(std::string_view text, size_t open) {
    size_t depth = 0;
    for (size_t at = open; at < text.size(); at = past_css_token(text, at)) {
        depth += text[at] == '(' ? 1U : 0U;
        if (text[at] == ')' && --depth == 0)
            return at + 1;
    }
    return text.size();
}

std::vector<Declaration> css_declarations(std::string_view text) {
    std::vector<Declaration> declarations;
    std::vector<Declaration> rules(1);
    for (size_t start = 0, at = 0; start < text.size();) {
        const char next = at < text.size() ? text[at] : ';';
        if (next != '{' && next != '}' && next != ';') {
            at = next == '(' ? past_parentheses(text, at) : past_css_token(text, at);
            continue;
        }
        const std::string_view part = trim(text.substr(start, at - start));
        start = ++at;
        constexpr size_t deepest = 256;
        if (next == '{' && rules.size() < deepest) {
            rules.push_back(
                {.selector = part,
                 .in_media_query = rules.back().in_media_query || part.starts_with("@media")});
        } else if (next != '{' && part.size() > 2) {
            Declaration& declaration = declarations.emplace_back(rules.back());
            const size_t colon = part.find(':');
            declaration.property =
                colon == std::string_view::npos ? "" : trim(part.substr(0, colon));
            declaration.value = trim(part.substr(colon + 1));
        }
        if (next == '}' && rules.size() > 1)
            rules.pop_back();
    }
    return declarations;
}

} // namespace rampkit
