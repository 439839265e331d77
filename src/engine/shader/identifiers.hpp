#pragma once

#include <set>
#include <string>
#include <string_view>

namespace rampkit {

/// Hands out names that are distinct, and that mean nothing yet in any shading language.
class Identifiers {
public:
    /// `wanted` in snake case, since macros and engines' built-ins have capitals. A reserved word
    /// gains `_value`, and a name that is taken gains a number.
    std::string claim(std::string_view wanted);

private:
    std::set<std::string> taken_;
};

} // namespace rampkit
