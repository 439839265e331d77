#include "base/escape.hpp"

#include "base/text.hpp"

#include <fmt/core.h>

#include <cstdint>

namespace rampkit {
namespace {

constexpr std::string_view replacement_character = "\xEF\xBF\xBD";

/// The length of the character that `text` starts with, or 0 if it is ill-formed. The ranges are
/// those of the Unicode Standard's table 3-7.
size_t utf8_length(std::string_view text) {
    const auto lead = static_cast<uint8_t>(text[0]);
    if (lead < 0x80)
        return 1;
    const size_t length = lead < 0xC2 || lead > 0xF4 ? 0 : lead < 0xE0 ? 2 : lead < 0xF0 ? 3 : 4;
    for (size_t i = 1; i < length; ++i) {
        const int lowest = i == 1 && lead == 0xE0 ? 0xA0 : i == 1 && lead == 0xF0 ? 0x90 : 0x80;
        const int highest = i == 1 && lead == 0xED ? 0x9F : i == 1 && lead == 0xF4 ? 0x8F : 0xBF;
        const int byte = i < text.size() ? static_cast<uint8_t>(text[i]) : 0;
        if (byte < lowest || byte > highest)
            return 0;
    }
    // XML forbids U+FFFE and U+FFFF.
    return text.starts_with("\xEF\xBF\xBE") || text.starts_with("\xEF\xBF\xBF") ? 0 : length;
}

} // namespace

std::string valid_utf8(std::string_view text) {
    std::string valid;
    while (!text.empty()) {
        const size_t length = utf8_length(text);
        valid += length == 0 ? replacement_character : text.substr(0, length);
        text.remove_prefix(length == 0 ? 1 : length);
    }
    return valid;
}

std::string string_literal(std::string_view text) {
    std::string literal = "\"";
    for (const char c : valid_utf8(text))
        if (c == '"' || c == '\\')
            literal.append(1, '\\') += c;
        else if (static_cast<uint8_t>(c) < ' ')
            literal += fmt::format("\\u{:04x}", static_cast<int>(c));
        else
            literal += c;
    return literal + '"';
}

std::string markup_escaped(std::string_view text) {
    std::string escaped;
    for (const char c : valid_utf8(text))
        if (std::string_view("&<>\"'\t\n\r").find(c) != std::string_view::npos)
            escaped += fmt::format("&#{};", static_cast<int>(c));
        else if (static_cast<uint8_t>(c) < ' ') // XML forbids these, even escaped.
            escaped += replacement_character;
        else
            escaped += c;
    return escaped;
}

std::string percent_encoded(std::string_view path) {
    std::string encoded;
    for (const char c : path)
        if (is_name_character(c) || c == '/' || c == '.' || c == '-' || c == '~')
            encoded += c;
        else
            encoded += fmt::format("%{:02X}", static_cast<uint8_t>(c));
    return encoded;
}

std::string base64(std::string_view bytes) {
    constexpr std::string_view digits =
        "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
    std::string encoded;
    for (size_t first = 0; first < bytes.size(); first += 3) {
        const std::string_view group = bytes.substr(first, 3);
        uint32_t bits = 0;
        for (size_t i = 0; i < 3; ++i)
            bits = bits << 8 | (i < group.size() ? static_cast<uint8_t>(group[i]) : 0U);
        for (size_t i = 0; i < 4; ++i)
            encoded += i <= group.size() ? digits[bits >> (18 - 6 * i) & 63] : '=';
    }
    return encoded;
}

} // namespace rampkit
