#pragma once

#include <string_view>

namespace rampkit {

/// `*` and `?` stay within a name, `**` stands for any number of folders, and a pattern that
/// matches a folder matches all that is in it. Letter case is ignored.
bool matches_glob(std::string_view pattern, std::string_view path);

} // namespace rampkit
