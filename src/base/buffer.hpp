#pragma once

#include "base/platform.hpp"

#include <cstdint>
#include <memory>
#include <span>
#include <string_view>
#include <utility>

namespace rampkit {

/// Bytes that start out unset. Pages that are never written cost neither time nor memory.
class Buffer {
public:
    Buffer() = default;
    explicit Buffer(size_t size) : bytes_(new uint8_t[size]), size_(size) {
        prefer_huge_pages(bytes_.get(), size);
    }

    [[nodiscard]] uint8_t* data() { return bytes_.get(); }
    [[nodiscard]] const uint8_t* data() const { return bytes_.get(); }
    [[nodiscard]] size_t size() const { return size_; }
    [[nodiscard]] std::string_view view() const {
        return {reinterpret_cast<const char*>(data()), size_};
    }
    void shrink(size_t size) { size_ = size; }

private:
    std::unique_ptr<uint8_t[]> bytes_; // NOLINT(*-arrays)
    size_t size_ = 0;
};

} // namespace rampkit
