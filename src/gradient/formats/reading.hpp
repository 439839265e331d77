#pragma once

// What the readers of gradient files share.

#include "gradient/formats/formats.hpp"

namespace rampkit {

/// Big-endian fields. Nothing is read, or allocated for, beyond the end of the bytes.
class ByteReader {
public:
    ByteReader(std::string_view bytes, const std::string& file) : rest_(bytes), file_(file) {}

    std::string_view bytes(size_t count);
    uint32_t u8() { return static_cast<uint32_t>(integer(1)); }
    uint32_t u16() { return static_cast<uint32_t>(integer(2)); }
    uint32_t u32() { return static_cast<uint32_t>(integer(4)); }
    int32_t i32() { return static_cast<int32_t>(u32()); }
    // These two refuse NaN and infinity.
    double f32();
    double f64();

    [[noreturn]] void fail(std::string_view cause) const;

private:
    uint64_t integer(size_t size);
    [[nodiscard]] double finite(double value) const;

    std::string_view rest_;
    const std::string& file_;
};

/// Big-endian UTF-16, up to any NUL.
std::string utf8_from_utf16(std::string_view bytes);

/// The lines of a text that are not blank, trimmed. Any line ends are fine.
class LineReader {
public:
    LineReader(std::string_view text, const std::string& file) : rest_(text), file_(file) {}

    /// Empty at the end.
    std::string_view next();
    /// That of the last line read.
    [[nodiscard]] Place place() const { return {file_, line_, 1}; }

private:
    std::string_view rest_;
    const std::string& file_;
    int line_ = 0;
};

/// Removes the numbers at the front of `text`, which blanks separate. Stops after `most`.
std::vector<double> take_numbers(std::string_view& text, size_t most);

GradientEntries only_entry(std::string name, ForeignGradient gradient);

/// Equal bands, so that every colour shows as it does in the palette.
void add_swatch(ForeignGradient& palette, const Color& color, const Place& place);
GradientEntries palette_entries(std::string name, ForeignGradient palette, const Place& place);

/// A stop that follows the paint program's foreground or background colour.
Color tool_color(bool foreground, ForeignGradient& gradient);
/// Ink shares from 0 to 1.
Color cmyk_color(const std::array<double, 4>& inks, ForeignGradient& gradient);

/// Sets `hdr` if a colour is brighter than white. For stops in sRGB or linear light.
void detect_hdr(GradientSpec& spec, const Place& place);

} // namespace rampkit
