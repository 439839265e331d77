// Adobe Swatch Exchange palettes.

#include "gradient/formats/reading.hpp"

namespace rampkit {
namespace {

Color read_ase_color(ByteReader block, ForeignGradient& palette) {
    block.bytes(size_t{2} * block.u16()); // the name
    const std::string_view model = block.bytes(4);
    // Braces are evaluated from left to right.
    if (model == "RGB ")
        return {Space::srgb, {block.f32(), block.f32(), block.f32()}};
    if (model == "LAB ")
        return {Space::lab, {block.f32() * 100, block.f32(), block.f32()}};
    if (model == "CMYK")
        return cmyk_color({block.f32(), block.f32(), block.f32(), block.f32()}, palette);
    if (model != "Gray")
        block.fail("a swatch has the unknown colour model " + in_quotes(printable(model)));
    const double level = block.f32();
    return {Space::srgb, {level, level, level}};
}

} // namespace

GradientEntries read_ase(std::string_view bytes, const std::string& file) {
    ByteReader reader(bytes, file);
    if (reader.bytes(4) != "ASEF") {
        if (reader.bytes(2) == "\xE0\xA5")
            throw Error({file}, "this is an Aseprite sprite, not an Adobe palette",
                        "save its palette as a .gpl file");
        throw Error({file}, "this is not an Adobe Swatch Exchange palette", "export it again");
    }
    reader.u32(); // the version
    constexpr uint32_t color_block = 1;
    ForeignGradient palette;
    for (uint32_t left = reader.u32(); left > 0; --left) {
        const uint32_t type = reader.u16();
        const ByteReader block(reader.bytes(reader.u32()), file);
        if (type == color_block)
            add_swatch(palette, read_ase_color(block, palette), {file});
    }
    return palette_entries("", std::move(palette), {file});
}

} // namespace rampkit
