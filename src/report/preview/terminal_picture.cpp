#include "report/preview/terminal_picture.hpp"

#include <fmt/core.h>

namespace rampkit {
namespace {

using Pixel = std::array<float, 4>;

bool is_visible(const Pixel& pixel) {
    return pixel[3] >= 0.5F;
}

std::string color_escape(int plane, const Pixel& pixel) {
    const auto code = [&](size_t i) { return std::lround(pixel[i] * 255); };
    return fmt::format("\x1b[{};2;{};{};{}m", plane, code(0), code(1), code(2));
}

std::string colored_cell(const Pixel& upper, const Pixel& lower) {
    constexpr int foreground = 38;
    constexpr int background = 48;
    if (!is_visible(upper))
        return is_visible(lower) ? color_escape(foreground, lower) + "\u2584\x1b[0m" : " ";
    return color_escape(foreground, upper) +
           (is_visible(lower) ? color_escape(background, lower) : "") + "\u2580\x1b[0m";
}

char plain_cell(const Pixel& upper, const Pixel& lower) {
    constexpr std::string_view shades = ".:-=+*#%@";
    const Pixel& pixel = is_visible(upper) ? upper : lower;
    const double grey =
        dot(Vec3<double>{0.2126, 0.7152, 0.0722}, Vec3<double>{pixel[0], pixel[1], pixel[2]});
    return is_visible(pixel) ? shades[static_cast<size_t>(std::lround(grey * (shades.size() - 1)))]
                             : ' ';
}

} // namespace

std::string terminal_picture(const Texture& picture, bool color) {
    std::string text;
    for (int y = 0; y < picture.height(); y += 2) {
        for (int x = 0; x < picture.width(); ++x) {
            const Pixel upper = picture.texel(x, y);
            const Pixel lower = y + 1 < picture.height() ? picture.texel(x, y + 1) : Pixel{};
            text += color ? colored_cell(upper, lower) : std::string(1, plain_cell(upper, lower));
        }
        text.erase(text.find_last_not_of(' ') + 1);
        text += '\n';
    }
    return text;
}

} // namespace rampkit
