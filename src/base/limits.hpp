#pragma once

#include <cstddef>
#include <cstdint>

/// Input past one of these is refused before the memory for it is taken.
namespace rampkit::limits {

inline constexpr size_t megabyte = size_t{1} << 20;

inline constexpr int side = 16384;
inline constexpr int64_t texels = int64_t{8192} * 8192;
/// yaml-cpp needs about 115 bytes of memory for each byte that it reads.
inline constexpr size_t yaml_bytes = megabyte;
inline constexpr size_t gradient_file_bytes = 64 * megabyte;
/// The largest texture as uncompressed floats, with room for its mip chain.
inline constexpr size_t picture_file_bytes = 1536 * megabyte;
inline constexpr size_t stops = 65536;
inline constexpr int source_depth = 32;
inline constexpr int expression_depth = 256;
/// `a + b + …` does not nest, but its tree is walked by recursion all the same.
inline constexpr int expression_chain = 2048;
/// A nested source takes up to three levels of YAML.
inline constexpr int yaml_depth = 4 * source_depth;

} // namespace rampkit::limits
