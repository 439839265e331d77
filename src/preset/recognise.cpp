#include "preset/recognise.hpp"

#include "preset/preset.hpp"
#include "preset/source_reader.hpp"

namespace rampkit {
namespace {

/// The one of `words` that `key` is, or is a slip of the finger for.
std::optional<std::string_view> meant_key(std::string_view key,
                                          std::span<const std::string_view> words) {
    if (std::ranges::find(words, key) != words.end())
        return key;
    const auto nearest = nearest_word(key, words);
    const auto has_letters_of = [](std::string_view a, std::string_view b) {
        return std::ranges::count_if(
                   b, [&](char c) { return a.find(c) == std::string_view::npos; }) <= 1;
    };
    const std::string lower = lowercase(key);
    return nearest && has_letters_of(lower, *nearest) && has_letters_of(*nearest, lower)
               ? nearest
               : std::nullopt;
}

bool are_preset_keys(const std::vector<std::string_view>& keys) {
    static const std::vector<std::string_view> sources = source_keys();
    int lead = 0; // of our keys over foreign ones
    bool has_source = false;
    bool has_setting = false;
    for (const std::string_view key : keys) {
        const auto source = meant_key(key, sources);
        const auto setting = source ? std::nullopt : meant_key(key, preset_keys);
        // `image`, `channels` and `version` are common elsewhere, and these are not.
        const bool telling = source == "gradient" || source == "grid" || source == "formula";
        lead += telling ? 3 : source || (setting && setting != "version") ? 1 : setting ? 0 : -1;
        has_source = has_source || source;
        has_setting = has_setting || setting == "size" || setting == "texels" || setting == "depth";
    }
    return (has_source || has_setting) && lead > 0;
}

} // namespace

bool resembles_preset(const Node& root) {
    std::vector<std::string_view> keys;
    if (root.is_map())
        for (const Node::Entry& entry : root.entries())
            keys.emplace_back(entry.key.text());
    return are_preset_keys(keys);
}

bool resembles_preset(std::string_view text) {
    constexpr size_t enough = 65536;
    // Dropping what is not ASCII text sees through a byte-order mark and UTF-16.
    std::string ascii(text.substr(0, enough));
    std::erase_if(ascii, [](char c) { return static_cast<signed char>(c) <= 0; });
    std::vector<std::string_view> keys;
    for (const std::string_view line : split(ascii, '\n'))
        if (const size_t colon = line.find(':');
            colon != std::string_view::npos && is_letter(line[0]))
            keys.push_back(trim(line.substr(0, colon)));
    return are_preset_keys(keys);
}

} // namespace rampkit
