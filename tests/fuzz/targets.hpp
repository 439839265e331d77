#pragma once

#include "base/text.hpp"

namespace rampkit::test {

/// Hands bytes to a parser. It may throw Error, and must do nothing worse.
using FuzzTarget = void (*)(std::string_view bytes);

std::span<const Named<FuzzTarget>> fuzz_targets();

} // namespace rampkit::test
