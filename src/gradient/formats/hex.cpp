// Palettes of one hex colour a line, as Lospec writes them.

#include "color/css_color.hpp"
#include "gradient/formats/reading.hpp"

namespace rampkit {

GradientEntries read_hex_palette(std::string_view text, const std::string& file) {
    LineReader lines(text, file);
    ForeignGradient palette;
    for (std::string_view line = lines.next(); !line.empty(); line = lines.next()) {
        const std::string_view digits = line.substr(line.starts_with('#') ? 1 : 0);
        if ((digits.size() != 6 && digits.size() != 8) ||
            !std::ranges::all_of(digits, is_hex_digit))
            throw Error(lines.place(), in_quotes(line) + " is not a colour",
                        "write one rrggbb on each line");
        add_swatch(palette, parse_color("#" + std::string(digits), lines.place()).color,
                   lines.place());
    }
    return palette_entries("", std::move(palette), {file});
}

} // namespace rampkit
