#pragma once

#include "base/files.hpp"
#include "base/node.hpp"

namespace rampkit {

/// Parses one YAML document. Where YAML would change what was plainly meant, the result is
/// either mended (`[rgb(9, 9, 9), blue]`) or an error that says what to quote (`color: #c98a4b`).
Node parse_yaml(std::string_view text, const std::string& file);

Node load_yaml(const fs::path& path);
bool is_yaml_file(const fs::path& path);

/// Refuses a `version` key that this program does not know.
void check_format_version(const Node& root);

} // namespace rampkit
