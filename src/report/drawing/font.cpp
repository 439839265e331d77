#include "report/drawing/font.hpp"

#include "base/embedded.hpp"
#include "base/files.hpp"

#include <stb_truetype.h>

#include <cmath>
#include <vector>

namespace rampkit {
namespace {

const stbtt_fontinfo* label_font() {
    static const stbtt_fontinfo font = [] {
        stbtt_fontinfo loaded{};
        const std::string_view file = embedded_file("src/report/drawing/assets/labels.ttf");
        stbtt_InitFont(&loaded, reinterpret_cast<const unsigned char*>(file.data()), 0);
        return loaded;
    }();
    return &font;
}

std::u32string decode_utf8(std::string_view text) {
    try {
        return to_path(text).u32string();
    } catch (const std::system_error&) {
        return {text.begin(), text.end()}; // A file name need not be valid UTF-8.
    }
}

} // namespace

TextLine::TextLine(std::string_view utf8, int height, int most_width)
    : characters_(decode_utf8(utf8)),
      scale_(stbtt_ScaleForPixelHeight(label_font(), static_cast<float>(height))) {
    if (width() <= most_width)
        return;
    characters_.resize(std::min(characters_.size(), static_cast<size_t>(std::max(most_width, 0))));
    characters_ += U'\u2026';
    while (characters_.size() > 1 && width() > most_width)
        characters_.erase(characters_.size() - 2, 1);
}

float TextLine::advance(char32_t character) const {
    int units = 0;
    stbtt_GetCodepointHMetrics(label_font(), static_cast<int>(character), &units, nullptr);
    return static_cast<float>(units) * scale_;
}

int TextLine::width() const {
    float total = 0;
    for (const char32_t character : characters_)
        total += advance(character);
    return static_cast<int>(std::ceil(total));
}

void TextLine::draw(const std::function<void(int, int, float)>& plot) const {
    int ascent = 0;
    stbtt_GetFontVMetrics(label_font(), &ascent, nullptr, nullptr);
    const auto baseline = static_cast<int>(std::lround(static_cast<float>(ascent) * scale_));
    float pen = 0;
    for (const char32_t character : characters_) {
        int width = 0;
        int height = 0;
        int left = 0;
        int top = 0;
        unsigned char* glyph = stbtt_GetCodepointBitmapSubpixel(
            label_font(), scale_, scale_, pen - std::floor(pen), 0, static_cast<int>(character),
            &width, &height, &left, &top);
        for (int i = 0; i < width * height; ++i)
            plot(static_cast<int>(pen) + left + i % width, baseline + top + i / width,
                 static_cast<float>(glyph[i]) / 255);
        stbtt_FreeBitmap(glyph, nullptr);
        pen += advance(character);
    }
}

} // namespace rampkit
