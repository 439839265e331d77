#include "check/project/glob.hpp"

#include "base/text.hpp"

namespace rampkit {
namespace {

/// Matches a sequence against a pattern in which a star stands for any run of items. Only the
/// last star is ever retried, so the time is at most the product of the lengths.
template <class Items, class IsStar, class Matches>
bool matches_with_stars(const Items& pattern, const Items& items, const IsStar& is_star,
                        const Matches& matches) {
    size_t next = 0;
    std::optional<std::pair<size_t, size_t>> retry;
    for (size_t item = 0; item < items.size();) {
        if (next < pattern.size() && is_star(pattern[next])) {
            retry = {++next, item};
        } else if (next < pattern.size() && matches(pattern[next], items[item])) {
            ++next;
            ++item;
        } else if (retry) {
            next = retry->first;
            item = ++retry->second;
        } else {
            return false;
        }
    }
    while (next < pattern.size() && is_star(pattern[next]))
        ++next;
    return next == pattern.size();
}

bool matches_name(std::string_view pattern, std::string_view name) {
    return matches_with_stars(
        pattern, name, [](const char& c) { return c == '*'; },
        [](const char& a, const char& b) {
            return a == '?' || equal_ignoring_case({&a, 1}, {&b, 1});
        });
}

} // namespace

bool matches_glob(std::string_view pattern, std::string_view path) {
    std::vector<std::string_view> parts = split(pattern, '/');
    std::erase_if(parts, [](std::string_view part) { return part.empty() || part == "."; });
    parts.emplace_back("**");
    return matches_with_stars(
        parts, split(path, '/'), [](std::string_view part) { return part == "**"; }, matches_name);
}

} // namespace rampkit
