#pragma once

#include <map>
#include <string>
#include <string_view>

namespace rampkit {

/// Replaces each `{{field}}`. A field that has a line to itself is indented as that line is, and
/// takes the line with it if it is empty. What is filled in is not searched again.
std::string fill_template(std::string_view text,
                          const std::map<std::string_view, std::string>& fields);

} // namespace rampkit
