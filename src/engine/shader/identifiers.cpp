#include "engine/shader/identifiers.hpp"

#include "base/embedded.hpp"
#include "base/text.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace rampkit {
namespace {

/// With no underscore at either end or beside another, which GLSL keeps for itself.
std::string snake_case(std::string_view name) {
    constexpr size_t longest = 64;
    std::string result;
    char previous = '_';
    for (const char c : name.substr(0, longest)) {
        const bool starts_word = c >= 'A' && c <= 'Z' && previous >= 'a';
        if ((starts_word || c == '_') && !result.empty() && !result.ends_with('_'))
            result += '_';
        if (c != '_')
            result += c;
        previous = c;
    }
    if (result.ends_with('_'))
        result.pop_back();
    return lowercase(result);
}

bool is_reserved_word(std::string_view name) {
    static const std::vector<std::string_view> words = split_outside_parentheses(
        embedded_file("src/engine/shader/assets/reserved_words.txt"), " \n");
    // Types come in every size, such as float3x4, so the list holds their stems.
    const size_t size = name.find_first_of("1234", name.find_last_not_of("1234x"));
    return std::ranges::find(words, name) != words.end() ||
           std::ranges::find(words, name.substr(0, size)) != words.end();
}

bool has_reserved_start(std::string_view name) {
    constexpr auto prefixes = std::to_array<std::string_view>(
        {"gl_", "webgl_", "unity_", "rampkit_", "hint_", "filter_", "repeat_"});
    return name.empty() || is_digit(name[0]) ||
           std::ranges::any_of(prefixes, [&](std::string_view prefix) {
               return (std::string(name) + "_").starts_with(prefix);
           });
}

} // namespace

std::string Identifiers::claim(std::string_view wanted) {
    std::string stem = snake_case(wanted);
    if (has_reserved_start(stem))
        stem = snake_case("my_" + stem);
    else if (is_reserved_word(stem))
        stem += "_value";
    std::string name = stem;
    for (int number = 2; !taken_.insert(name).second; ++number)
        name = fmt::format("{}_{}", stem, number);
    return name;
}

} // namespace rampkit
