#pragma once

#include <array>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace rampkit {

// These work on ASCII and ignore the locale.
constexpr bool is_digit(char c) {
    return c >= '0' && c <= '9';
}
constexpr bool is_letter(char c) {
    return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z');
}
constexpr bool is_name_character(char c) {
    return is_letter(c) || is_digit(c) || c == '_';
}
constexpr bool is_space(char c) {
    return c == ' ' || (c >= '\t' && c <= '\r');
}
constexpr bool is_hex_digit(char c) {
    return is_digit(c) || (c >= 'a' && c <= 'f') || (c >= 'A' && c <= 'F');
}

std::string lowercase(std::string_view text);
bool equal_ignoring_case(std::string_view a, std::string_view b);
std::string_view trim(std::string_view text);
std::vector<std::string_view> split(std::string_view text, char separator);
/// Splits at any of `separators` outside parentheses, and trims each part.
std::vector<std::string_view> split_outside_parentheses(std::string_view text,
                                                        std::string_view separators);
std::string join(std::span<const std::string_view> words, std::string_view separator = ", ");
std::string replace_all(std::string_view text, std::string_view from, std::string_view to);

/// Removes a finite number from the front of `text`, if one is there.
std::optional<double> take_number(std::string_view& text);
/// The whole of `text` as a finite number.
std::optional<double> parse_number(std::string_view text);

/// Users' text for a message: in quotes, and cut short if it is long.
std::string in_quotes(std::string_view text);
/// Spells out control characters, so that a file name cannot drive the terminal.
std::string printable(std::string_view text);
/// "1 preset", "2 presets".
std::string counted(size_t count, std::string_view noun);
std::optional<std::string_view> nearest_word(std::string_view word,
                                             std::span<const std::string_view> choices);
/// "did you mean …?" where one choice is close, and otherwise all of them.
std::string suggestion(std::string_view word, std::span<const std::string_view> choices);

/// A value and the word that users write for it.
template <class Value>
struct Named {
    std::string_view name;
    Value value;
};

template <class Value, size_t Count>
using Names = std::array<Named<Value>, Count>;

template <class Value, size_t Count>
std::optional<Value> find_named(const Names<Value, Count>& names, std::string_view word) {
    for (const Named<Value>& entry : names)
        if (equal_ignoring_case(entry.name, word))
            return entry.value;
    return std::nullopt;
}

template <class Value, size_t Count>
std::string_view name_of(const Names<Value, Count>& names, Value value) {
    for (const Named<Value>& entry : names)
        if (entry.value == value)
            return entry.name;
    return {};
}

/// The `name` of every entry.
template <class Entries>
std::vector<std::string_view> names_in(const Entries& entries) {
    std::vector<std::string_view> words;
    words.reserve(entries.size());
    for (const auto& entry : entries)
        words.emplace_back(entry.name);
    return words;
}

} // namespace rampkit
