#include "base/error.hpp"

#include "base/text.hpp"

#include <algorithm>

namespace rampkit {
namespace {

std::string describe_error(const Place& place, const std::string& problem,
                           const std::string& advice) {
    const std::string line = printable(place.text() + ": " + problem);
    return advice.empty() ? line : line + "\n  " + printable(advice);
}

} // namespace

Place Place::advanced(size_t characters) const {
    return {file, line, column == 0 ? 0 : column + static_cast<int>(characters)};
}

std::string Place::text() const {
    std::string result = file.empty() ? "rampkit" : file;
    if (line > 0)
        result += ":" + std::to_string(line);
    if (line > 0 && column > 0)
        result += ":" + std::to_string(column);
    return result;
}

Place place_at_offset(std::string_view text, size_t offset, const std::string& file) {
    const std::string_view before = text.substr(0, offset);
    return {file, static_cast<int>(std::ranges::count(before, '\n')) + 1,
            static_cast<int>(before.size() - before.rfind('\n'))};
}

Error::Error(Place where, std::string what_is_wrong, std::string what_to_do)
    : std::runtime_error(describe_error(where, what_is_wrong, what_to_do)), place(std::move(where)),
      problem(std::move(what_is_wrong)), advice(std::move(what_to_do)) {}

} // namespace rampkit
