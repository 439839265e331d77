#pragma once

#include "base/text.hpp"

namespace rampkit::test {

/// Hands bytes to a parser. It may throw Error, and must do nothing worse.
using FuzzTarget = void (*)(std::string_view bytes);

/// Importing a gradient takes far longer than reading it, so the fuzzer imports one file in so
/// many.
inline size_t import_one_in = 1;

std::span<const Named<FuzzTarget>> fuzz_targets();

} // namespace rampkit::test
