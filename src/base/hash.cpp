#include "base/hash.hpp"

#include <fmt/core.h>
#define XXH_INLINE_ALL // one library fewer to load at each start
#include <xxhash.h>

namespace rampkit {

std::string hash_text(std::string_view bytes, uint64_t seed) {
    return fmt::format("{:016x}", XXH3_64bits_withSeed(bytes.data(), bytes.size(), seed));
}

} // namespace rampkit
