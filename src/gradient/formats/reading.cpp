#include "gradient/formats/reading.hpp"

#include <bit>

namespace rampkit {

std::string_view ByteReader::bytes(size_t count) {
    if (count > rest_.size())
        fail("it ends too early");
    const std::string_view taken = rest_.substr(0, count);
    rest_.remove_prefix(count);
    return taken;
}

uint64_t ByteReader::integer(size_t size) {
    uint64_t value = 0;
    for (const char byte : bytes(size))
        value = value << 8 | static_cast<uint8_t>(byte);
    return value;
}

double ByteReader::finite(double value) const {
    constexpr double largest = 1e9;
    if (!(std::abs(value) < largest))
        fail("a number is out of range");
    return value;
}

double ByteReader::f32() {
    return finite(std::bit_cast<float>(u32()));
}

double ByteReader::f64() {
    return finite(std::bit_cast<double>(integer(8)));
}

void ByteReader::fail(std::string_view cause) const {
    throw Error({file_}, fmt::format("the file is damaged: {}", cause), "copy or export it again");
}

std::string utf8_from_utf16(std::string_view bytes) {
    const auto unit = [&](size_t at) {
        return at + 1 < bytes.size()
                   ? static_cast<uint8_t>(bytes[at]) * 256U + static_cast<uint8_t>(bytes[at + 1])
                   : 0U;
    };
    std::string text;
    for (size_t at = 0; unit(at) != 0; at += 2) {
        uint32_t code = unit(at);
        if (code >> 10 == 0x36 && unit(at + 2) >> 10 == 0x37)
            code = 0x10000 + ((code & 0x3FF) << 10 | (unit(at += 2) & 0x3FF));
        else if (code >> 11 == 0x1B)
            code = 0xFFFD;
        const int more = code < 0x80 ? 0 : code < 0x800 ? 1 : code < 0x10000 ? 2 : 3;
        text += static_cast<char>(more == 0 ? code : 0xFF80U >> more | code >> 6 * more);
        for (int i = more - 1; i >= 0; --i)
            text += static_cast<char>(0x80 | (code >> 6 * i & 0x3F));
    }
    return text;
}

std::string_view LineReader::next() {
    while (!rest_.empty()) {
        const std::string_view line = rest_.substr(0, rest_.find_first_of("\r\n"));
        rest_.remove_prefix(line.size());
        rest_.remove_prefix(rest_.starts_with("\r\n") ? 2 : std::min<size_t>(rest_.size(), 1));
        ++line_;
        if (!trim(line).empty())
            return trim(line);
    }
    return {};
}

std::vector<double> take_numbers(std::string_view& text, size_t most) {
    std::vector<double> numbers;
    for (text = trim(text); numbers.size() < most;) {
        const std::string_view word = text.substr(0, text.find_first_of(" \t"));
        const std::optional<double> number = parse_number(word);
        if (!number)
            break;
        numbers.push_back(*number);
        text = trim(text.substr(word.size()));
    }
    return numbers;
}

GradientEntries only_entry(std::string name, ForeignGradient gradient) {
    return {{std::move(name), [gradient = std::move(gradient)] { return gradient; }}};
}

void add_swatch(ForeignGradient& palette, const Color& color, const Place& place) {
    check_stop_count(palette.spec.stops.size() + 1, place);
    palette.spec.stops.push_back(
        {0, {Space::srgb, color.srgb(), color.alpha}, {.ease = {Ease::Kind::step}}});
}

GradientEntries palette_entries(std::string name, ForeignGradient palette, const Place& place) {
    std::vector<Stop>& stops = palette.spec.stops;
    if (stops.empty())
        throw Error(place, "the palette has no colours", "add one");
    for (size_t i = 0; i < stops.size(); ++i)
        stops[i].at = static_cast<double>(i) / static_cast<double>(stops.size());
    return only_entry(std::move(name), std::move(palette));
}

Color tool_color(bool foreground, ForeignGradient& gradient) {
    gradient.note_once(foreground ? "the foreground colour is taken to be black"
                                  : "the background colour is taken to be white");
    const double level = foreground ? 0 : 1;
    return {Space::srgb, {level, level, level}};
}

Color cmyk_color(const std::array<double, 4>& inks, ForeignGradient& gradient) {
    gradient.note_once("CMYK colours are converted without a press profile");
    return {Space::srgb, each<double>({inks[0], inks[1], inks[2]}, [&](double ink) {
                return (1 - saturate(ink)) * (1 - saturate(inks[3]));
            })};
}

void detect_hdr(GradientSpec& spec, const Place& place) {
    constexpr double brightest = 1e6;
    // Colour pickers leave a rounding error above white.
    constexpr double white = 1.0001;
    for (const Stop& stop : spec.stops)
        for (const double channel : stop.color.coordinates) {
            if (std::abs(channel) > brightest)
                throw Error(place, fmt::format("a colour has a channel of {}", channel),
                            "correct it; white is 1");
            spec.hdr = spec.hdr || channel > white;
        }
}

} // namespace rampkit
