#pragma once

// Keeps users' text, such as file names, from being read as anything but text.

#include <string>
#include <string_view>

namespace rampkit {

/// Bytes that are not UTF-8 become U+FFFD.
std::string valid_utf8(std::string_view text);
/// In quotes, as JSON, JavaScript and Python all read it.
std::string string_literal(std::string_view text);
/// For the text and the attributes of XML and HTML.
std::string markup_escaped(std::string_view text);
/// For the path of a URL. Slashes stay.
std::string percent_encoded(std::string_view path);
std::string base64(std::string_view bytes);

} // namespace rampkit
