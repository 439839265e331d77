#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace rampkit {

/// `property: value`, as views into a style sheet.
struct Declaration {
    std::string_view selector; ///< of the innermost rule; empty outside any
    std::string_view property; ///< empty for a bare value
    std::string_view value;
    bool in_media_query = false;
};

/// Blanks out comments, so that offsets and lines stay as they were.
std::string without_css_comments(std::string_view text);

/// In order. `text` has no comments. Like a browser, this passes over what it cannot read.
std::vector<Declaration> css_declarations(std::string_view text);

/// The offset just past the parenthesis that closes the one at `open`, or the text's size.
size_t past_parentheses(std::string_view text, size_t open);

} // namespace rampkit
