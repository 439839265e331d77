#pragma once

#include "texture/texture.hpp"

namespace rampkit {

/// In pixels, from the top left.
struct Box {
    int x = 0;
    int y = 0;
    int width = 0;
    int height = 0;
};

/// sRGB codes.
using Ink = std::array<uint8_t, 3>;

namespace ink {
inline constexpr Ink surround{43, 45, 49};
inline constexpr Ink text{228, 230, 234};
inline constexpr Ink faint_text{158, 163, 172};
inline constexpr Ink rule{70, 73, 80};
} // namespace ink

enum class Align { left, center };
enum class Alpha { blend, ignore };

/// An opaque 8-bit picture to lay sheets out on. Whatever falls outside it is dropped.
class Board {
public:
    explicit Board(Size size);

    void blend_pixel(int x, int y, Ink color, float coverage = 1);
    void fill(const Box& box, Ink color);
    /// A line just outside the box.
    void outline(const Box& box, Ink color);
    /// Stretches the texture over the box. Linear light is encoded for display.
    void draw(const Box& box, const Texture& texture, Encoding encoding = Encoding::srgb,
              Alpha alpha = Alpha::blend);
    /// One line of UTF-8 in letters as high as the box, cut short with an ellipsis if need be.
    void write(const Box& box, std::string_view text, Ink color = ink::text,
               Align align = Align::left);

    [[nodiscard]] Texture finish() && { return std::move(picture_); }

private:
    Texture picture_;
};

} // namespace rampkit
