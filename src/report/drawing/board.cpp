#include "report/drawing/board.hpp"

#include "report/drawing/font.hpp"
#include "sampler/sampler.hpp"

namespace rampkit {

Board::Board(Size size) : picture_(size, Depth::u8, false) {
    fill({0, 0, size.width, size.height}, ink::surround);
}

void Board::blend_pixel(int x, int y, Ink color, float coverage) {
    if (x < 0 || y < 0 || x >= picture_.width() || y >= picture_.height())
        return;
    uint8_t* pixel = picture_.row(y) + static_cast<size_t>(x) * color.size();
    for (size_t i = 0; i < color.size(); ++i)
        pixel[i] =
            static_cast<uint8_t>(std::lrint(pixel[i] * (1 - coverage) + color[i] * coverage));
}

void Board::fill(const Box& box, Ink color) {
    for (int y = box.y; y < box.y + box.height; ++y)
        for (int x = box.x; x < box.x + box.width; ++x)
            blend_pixel(x, y, color);
}

void Board::outline(const Box& box, Ink color) {
    for (const int y : {box.y - 1, box.y + box.height})
        fill({box.x - 1, y, box.width + 2, 1}, color);
    for (const int x : {box.x - 1, box.x + box.width})
        fill({x, box.y, 1, box.height}, color);
}

void Board::draw(const Box& box, const Texture& texture, Encoding encoding, Alpha alpha) {
    // Enlarged texels stay square, as in a texture inspector.
    const Sampler sampler({Sampler::Level(Sampler::Level(), &texture)}, {.filter = Filter::point});
    ColorBlock colors;
    for (int y = 0; y < box.height; ++y)
        for (int left = 0; left < box.width; left += static_cast<int>(lane_count)) {
            sampler.sample(
                {(lane_indices() + (left + 0.5)) / box.width, Lanes(1 - (y + 0.5) / box.height)},
                nullptr, colors);
            colors.encoding = encoding;
            colors.convert_to(Encoding::srgb);
            const Vec3<Lanes> codes =
                each(colors.rgb, [](const Lanes& x) { return saturate(x) * 255 + 0.5; });
            for (size_t lane = 0; lane < lane_count && left + static_cast<int>(lane) < box.width;
                 ++lane) {
                const auto code = [&](size_t i) { return static_cast<uint8_t>(codes[i][lane]); };
                blend_pixel(
                    box.x + left + static_cast<int>(lane), box.y + y, {code(0), code(1), code(2)},
                    alpha == Alpha::ignore ? 1 : std::clamp(colors.alpha[lane], 0.0F, 1.0F));
            }
        }
}

void Board::write(const Box& box, std::string_view text, Ink color, Align align) {
    const TextLine line(text, box.height, box.width);
    const int left = box.x + (align == Align::center ? (box.width - line.width()) / 2 : 0);
    line.draw(
        [&](int x, int y, float coverage) { blend_pixel(left + x, box.y + y, color, coverage); });
}

} // namespace rampkit
