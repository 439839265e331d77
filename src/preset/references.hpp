#pragma once

// The files that a preset refers to. Unlike those that a bake reports, these are known without
// baking, and for a preset that fails to bake too.

#include "base/files.hpp"

#include <functional>
#include <set>

namespace rampkit {

/// Every value in a YAML file that could name an input, with its variables filled in. None for
/// another kind of file, or a broken one.
std::set<std::string> possible_references(const fs::path& file);

/// Calls `visit` on `file` and on each file that it leads to, whether or not that exists. A file is
/// visited before it is read.
void visit_with_references(const fs::path& file, const std::function<void(const fs::path&)>& visit);

} // namespace rampkit
