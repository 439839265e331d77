#pragma once

#include <string>
#include <string_view>

namespace rampkit {

/// Throws at what yaml-cpp would silently misread: a `#hex` colour that starts a comment, and a
/// tab in the indentation.
void refuse_yaml_pitfalls(std::string_view text, const std::string& file);

/// The likeliest cure for a syntax error on this line.
std::string yaml_syntax_advice(std::string_view text, int line);

} // namespace rampkit
