// GIMP palettes, and Aseprite's with alpha.

#include "gradient/formats/reading.hpp"

namespace rampkit {

GradientEntries read_gpl(std::string_view text, const std::string& file) {
    LineReader lines(text, file);
    if (!lines.next().starts_with("GIMP Palette"))
        throw Error({file, 1, 1}, "this is not a GIMP palette",
                    "its first line must be 'GIMP Palette'");
    std::string name;
    size_t channels = 3;
    ForeignGradient palette;
    for (std::string_view line = lines.next(); !line.empty(); line = lines.next()) {
        if (line.starts_with("Name:")) {
            name = line.substr(5);
        } else if (line.starts_with("Channels:")) {
            channels = line.ends_with("RGBA") ? 4 : 3;
        } else if (!line.starts_with('#') && !line.starts_with("Columns:")) {
            const std::vector<double> codes = take_numbers(line, channels);
            if (codes.size() < channels ||
                std::ranges::any_of(codes, [](double code) { return code < 0 || code > 255; }))
                throw Error(lines.place(), "this is not a colour",
                            fmt::format("write {} numbers from 0 to 255", channels));
            add_swatch(palette,
                       {Space::srgb,
                        {codes[0] / 255, codes[1] / 255, codes[2] / 255},
                        channels == 4 ? codes[3] / 255 : 1},
                       lines.place());
        }
    }
    return palette_entries(std::move(name), std::move(palette), {file});
}

} // namespace rampkit
