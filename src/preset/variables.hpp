#pragma once

#include "base/node.hpp"

namespace rampkit {

/// The names under a preset's `variants`, checked. None if it has no such key.
std::vector<std::string> variant_names(const Node& root);

/// The preset without `vars` and `variants`, and with each `$name` replaced by its value in the
/// variant, or else in `vars`. A `$name` may be a whole value, or part of a text.
Node expand_variables(const Node& root, std::string_view variant);

} // namespace rampkit
