#pragma once

// Tells presets from other programs' YAML by their top-level keys. A preset with a typo must
// still count as one, or it would be skipped in silence.

#include "base/node.hpp"

namespace rampkit {

bool resembles_preset(const Node& root);
/// For text that does not parse.
bool resembles_preset(std::string_view text);

} // namespace rampkit
