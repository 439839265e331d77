#pragma once

#include <optional>
#include <stdexcept>
#include <string>
#include <string_view>

namespace rampkit {

/// Where something was written: a file or a flag. Lines and columns count from 1; 0 is unknown.
struct Place {
    std::string file;
    int line = 0;
    int column = 0;

    /// The place `characters` further along the same line.
    [[nodiscard]] Place advanced(size_t characters) const;
    [[nodiscard]] std::string text() const;
};

Place place_at_offset(std::string_view text, size_t offset, const std::string& file);

/// Bad input or failed I/O. `what()` reads `file:line:column: problem`, then the advice.
class Error : public std::runtime_error {
public:
    Error(Place where, std::string what_is_wrong, std::string what_to_do = {});

    Place place;
    std::string problem;
    std::string advice;
};

/// Runs one item of a batch, so that its failure does not stop the others.
template <class Work>
std::optional<Error> attempt(const Work& work) {
    try {
        work();
        return std::nullopt;
    } catch (const Error& error) {
        return error;
    }
}

} // namespace rampkit
