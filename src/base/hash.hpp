#pragma once

#include <cstdint>
#include <string>
#include <string_view>

namespace rampkit {

/// XXH3 as 16 hex digits. Marks store it, so it must never change.
std::string hash_text(std::string_view bytes, uint64_t seed = 0);

} // namespace rampkit
