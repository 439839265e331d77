#pragma once

#include <functional>
#include <string>
#include <string_view>

namespace rampkit {

/// One line of text in the embedded font, so that sheets look the same on every machine.
class TextLine {
public:
    /// Text wider than `most_width` pixels is cut short with an ellipsis.
    TextLine(std::string_view utf8, int height, int most_width);

    [[nodiscard]] int width() const;
    /// Calls `plot(x, y, coverage)`, counting from the line's top left.
    void draw(const std::function<void(int, int, float)>& plot) const;

private:
    [[nodiscard]] float advance(char32_t character) const;

    std::u32string characters_;
    float scale_;
};

} // namespace rampkit
