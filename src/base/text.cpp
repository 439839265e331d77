#include "base/text.hpp"

#include "base/platform.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <numeric>

namespace rampkit {
namespace {

char to_lower(char c) {
    return c >= 'A' && c <= 'Z' ? static_cast<char>(c - 'A' + 'a') : c;
}

constexpr size_t longest_typo = 64;

/// Edits from one word to the other, where swapping two neighbours is one edit. Gives up, with
/// `too_many`, as soon as that many are certain.
size_t edit_distance(std::string_view a, std::string_view b, size_t too_many) {
    if (std::max(a.size(), b.size()) - std::min(a.size(), b.size()) >= too_many)
        return too_many;
    std::array<std::array<uint8_t, longest_typo + 1>, 3> rows{};
    std::iota(rows[0].begin(), rows[0].begin() + b.size() + 1, uint8_t{0});
    for (size_t i = 1; i <= a.size(); ++i) {
        auto& current = rows[i % 3];
        const auto& previous = rows[(i + 2) % 3];
        const auto& older = rows[(i + 1) % 3];
        uint8_t fewest = current[0] = static_cast<uint8_t>(i);
        for (size_t j = 1; j <= b.size(); ++j) {
            const int change = to_lower(a[i - 1]) == to_lower(b[j - 1]) ? 0 : 1;
            int edits =
                std::min(std::min(previous[j], current[j - 1]) + 1, previous[j - 1] + change);
            if (i > 1 && j > 1 && a[i - 1] == b[j - 2] && a[i - 2] == b[j - 1])
                edits = std::min(edits, older[j - 2] + 1);
            current[j] = static_cast<uint8_t>(edits);
            fewest = std::min(fewest, current[j]);
        }
        if (fewest >= too_many)
            return too_many;
    }
    return rows[a.size() % 3][b.size()];
}

} // namespace

std::string lowercase(std::string_view text) {
    std::string result(text);
    std::ranges::transform(result, result.begin(), to_lower);
    return result;
}

bool equal_ignoring_case(std::string_view a, std::string_view b) {
    return std::ranges::equal(a, b, {}, to_lower, to_lower);
}

std::string_view trim(std::string_view text) {
    while (!text.empty() && is_space(text.front()))
        text.remove_prefix(1);
    while (!text.empty() && is_space(text.back()))
        text.remove_suffix(1);
    return text;
}

std::vector<std::string_view> split(std::string_view text, char separator) {
    std::vector<std::string_view> parts;
    for (size_t end = 0; (end = text.find(separator)) != std::string_view::npos;) {
        parts.push_back(text.substr(0, end));
        text.remove_prefix(end + 1);
    }
    parts.push_back(text);
    return parts;
}

std::vector<std::string_view> split_outside_parentheses(std::string_view text,
                                                        std::string_view separators) {
    std::vector<std::string_view> parts;
    size_t start = 0;
    int depth = 0;
    for (size_t i = 0; i < text.size(); ++i) {
        depth += static_cast<int>(text[i] == '(') - static_cast<int>(text[i] == ')');
        if (depth == 0 && separators.find(text[i]) != std::string_view::npos) {
            parts.push_back(trim(text.substr(start, i - start)));
            start = i + 1;
        }
    }
    parts.push_back(trim(text.substr(start)));
    return parts;
}

std::string join(std::span<const std::string_view> words, std::string_view separator) {
    std::string result;
    for (size_t i = 0; i < words.size(); ++i)
        result.append(i == 0 ? "" : separator).append(words[i]);
    return result;
}

std::string replace_all(std::string_view text, std::string_view from, std::string_view to) {
    std::string result;
    for (size_t found = 0; (found = text.find(from)) != std::string_view::npos;) {
        result.append(text.substr(0, found)).append(to);
        text.remove_prefix(found + from.size());
    }
    return result.append(text);
}

std::optional<double> take_number(std::string_view& text) {
    const char* start = text.data() + (text.starts_with('+') ? 1 : 0);
    double value = 0;
    const auto [end, problem] = double_from_chars(start, text.data() + text.size(), value);
    if (problem != std::errc{} || !std::isfinite(value))
        return std::nullopt;
    text.remove_prefix(static_cast<size_t>(end - text.data()));
    return value;
}

std::optional<double> parse_number(std::string_view text) {
    text = trim(text);
    const std::optional<double> value = take_number(text);
    return text.empty() ? value : std::nullopt;
}

std::string in_quotes(std::string_view text) {
    size_t length = std::min<size_t>(text.size(), 60);
    while (length < text.size() && length < 64 && (text[length] & 0xC0) == 0x80)
        ++length; // to the end of a UTF-8 character
    return fmt::format("'{}{}'", text.substr(0, length), length < text.size() ? "..." : "");
}

std::string printable(std::string_view text) {
    std::string result;
    for (const char c : text) {
        const auto code = static_cast<unsigned char>(c);
        if (code < ' ' || code == 0x7F)
            result += fmt::format("\\x{:02x}", code);
        else
            result += c;
    }
    return result;
}

std::string counted(size_t count, std::string_view noun) {
    return fmt::format("{} {}{}", count, noun, count == 1 ? "" : "s");
}

std::optional<std::string_view> nearest_word(std::string_view word,
                                             std::span<const std::string_view> choices) {
    if (word.size() > longest_typo)
        return std::nullopt;
    std::optional<std::string_view> nearest;
    size_t fewest_edits = std::min(word.size() / 3 + 2, word.size());
    for (const std::string_view choice : choices) {
        const size_t edits = edit_distance(word, choice.substr(0, longest_typo), fewest_edits);
        if (edits < fewest_edits) {
            nearest = choice;
            fewest_edits = edits;
        }
    }
    return nearest;
}

std::string suggestion(std::string_view word, std::span<const std::string_view> choices) {
    if (const auto nearest = nearest_word(word, choices))
        return fmt::format("did you mean '{}'?", *nearest);
    return choices.empty() ? "none is defined" : "choose from: " + join(choices);
}

} // namespace rampkit
