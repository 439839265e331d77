#pragma once

#include "base/buffer.hpp"
#include "base/error.hpp"
#include "color/color_block.hpp"

#include <cstring>

namespace rampkit {

enum class Depth { u8, u16, f16, f32 };

inline constexpr auto depth_names = std::to_array<Named<Depth>>(
    {{"8", Depth::u8}, {"16", Depth::u16}, {"half", Depth::f16}, {"float", Depth::f32}});

constexpr bool is_float(Depth depth) {
    return depth == Depth::f16 || depth == Depth::f32;
}
constexpr size_t bytes_per_value(Depth depth) {
    return depth == Depth::u8 ? 1 : depth == Depth::f32 ? 4 : 2;
}

/// The `index`th value in bytes that need not be aligned.
template <class Value>
Value value_at(const uint8_t* bytes, size_t index = 0) {
    Value value;
    std::memcpy(&value, bytes + index * sizeof(Value), sizeof(Value));
    return value;
}

struct Size {
    int width = 0;
    int height = 0;

    [[nodiscard]] size_t texels() const {
        return static_cast<size_t>(width) * static_cast<size_t>(height);
    }
    bool operator==(const Size&) const = default;
};

/// Refuses a size that is empty or past the limits.
Size checked_size(int64_t width, int64_t height, const Place& place);

/// Offsets of texels from the top left one, a lane each.
using TexelIndices = std::array<int32_t, lane_count>;

/// Quantised texels as a file holds them: RGB or straight RGBA, interleaved, the top row first.
/// It does not know what the numbers mean, so the blocks that it gives are `data`.
class Texture {
public:
    Texture() = default;
    /// The texels start out unset.
    Texture(Size size, Depth depth, bool has_alpha);

    [[nodiscard]] Size size() const { return size_; }
    [[nodiscard]] int width() const { return size_.width; }
    [[nodiscard]] int height() const { return size_.height; }
    [[nodiscard]] Depth depth() const { return depth_; }
    [[nodiscard]] bool has_alpha() const { return channels_ == 4; }
    [[nodiscard]] size_t channels() const { return channels_; }
    [[nodiscard]] size_t texel_bytes() const { return channels_ * bytes_per_value(depth_); }
    [[nodiscard]] size_t row_bytes() const { return texel_bytes() * static_cast<size_t>(width()); }
    [[nodiscard]] std::string_view bytes() const { return bytes_.view(); }
    [[nodiscard]] uint8_t* row(int y) {
        return bytes_.data() + static_cast<size_t>(y) * row_bytes();
    }
    [[nodiscard]] const uint8_t* row(int y) const {
        return bytes_.data() + static_cast<size_t>(y) * row_bytes();
    }
    /// How many lanes of a row's `block`th block are inside the texture.
    [[nodiscard]] size_t lanes_in(size_t block) const {
        return std::min(lane_count, static_cast<size_t>(width()) - block * lane_count);
    }

    [[nodiscard]] bool has_equal_rows() const {
        return bytes().starts_with(bytes().substr(row_bytes()));
    }

    /// Red, green, blue and alpha, with integers scaled to 0..1.
    [[nodiscard]] std::array<float, 4> texel(int x, int y) const;
    /// The `block`th block of row `y`. Lanes past the edge repeat the last texel.
    void load(size_t block, int y, ColorBlock& out, bool decode_srgb = false) const;
    /// With `decode_srgb` the colours come out as linear light.
    void gather(const TexelIndices& indices, bool decode_srgb, ColorBlock& out) const;
    /// Stores the numbers as they are. Integers are clamped, and rounded to nearest or dithered.
    void store(size_t block, int y, const ColorBlock& colors, bool dither = false);

    /// Makes equal pictures have equal bytes, whichever way a file stored them.
    void drop_opaque_alpha();
    /// A copy in another form. The numbers are requantised, never re-encoded.
    [[nodiscard]] Texture converted(Depth depth, bool has_alpha) const;
    [[nodiscard]] Texture clone() const { return converted(depth_, has_alpha()); }

private:
    Size size_;
    Depth depth_ = Depth::u8;
    size_t channels_ = 3;
    Buffer bytes_;
};

} // namespace rampkit
