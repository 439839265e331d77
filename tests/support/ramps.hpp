#pragma once

// Ramps and sidecars as artists and engines make them, with no rampkit mark.

#include "support/support.hpp"

namespace rampkit::test {

/// 8 bits, with alpha where any texel is not opaque. Rows count from the top.
Texture painted(Size size, const std::function<Codes(int x, int y)>& paint);
/// Column i holds code i.
Texture grey_ramp();
/// With `chunks`, each given as its type and then its data, before the pixels.
std::string unmarked_png(const Texture& texture, const std::vector<std::string>& chunks = {});

using Values = std::map<std::string, std::string>;

/// A sidecar that leaves a ramp unharmed, with `values` in place of those of their keys.
std::string unity_meta(const Values& values = {});
/// A `unity_meta` with the entry of one more platform.
std::string with_platform(const std::string& meta, std::string_view name, std::string_view lines);
std::string godot3_import(const Values& values = {});
std::string godot4_import(const Values& values = {});

/// The lines of `after` that are not those of `before`, trimmed. Both must have as many.
std::vector<std::string> changed_lines(std::string_view before, std::string_view after);

} // namespace rampkit::test
