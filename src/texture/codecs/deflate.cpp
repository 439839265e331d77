#include "texture/codecs/deflate.hpp"

#include <libdeflate.h>

#include <array>
#include <memory>

namespace rampkit {

size_t deflate_bound(size_t size) {
    return libdeflate_zlib_compress_bound(nullptr, size);
}

size_t deflate_into(std::span<uint8_t> out, std::string_view bytes, DeflateEffort effort) {
    // Kept, since making a compressor takes longer than deflating a ramp.
    thread_local std::array<std::shared_ptr<libdeflate_compressor>, 2> compressors;
    auto& compressor = compressors.at(static_cast<size_t>(effort));
    if (!compressor)
        compressor.reset(libdeflate_alloc_compressor(effort == DeflateEffort::fastest ? 1 : 4),
                         libdeflate_free_compressor);
    if (!compressor)
        throw std::bad_alloc();
    return libdeflate_zlib_compress(compressor.get(), bytes.data(), bytes.size(), out.data(),
                                    out.size());
}

} // namespace rampkit
