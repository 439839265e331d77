// Photoshop gradients, as its Classic method draws them.

#include "gradient/formats/descriptor.hpp"

namespace rampkit {
namespace {

/// The whole of a location, and of the smoothness.
constexpr double grd_scale = 4096;

Stop grd_stop(double location, double midpoint_percent, const Color& color) {
    return {location / grd_scale,
            {Space::srgb, color.srgb(), saturate(color.alpha)},
            {.midpoint = saturate(midpoint_percent / 100)}};
}

/// A segment's midpoint is stored with the stop on its right.
void shape_grd_stops(std::vector<Stop>& stops, double smoothness) {
    std::ranges::stable_sort(stops, {}, &Stop::at);
    for (size_t i = 0; i < stops.size(); ++i)
        stops[i].onward = {.ease = smoothness > 0 ? Ease{Ease::Kind::catmull_rom, {smoothness}}
                                                  : Ease{},
                           .midpoint = i + 1 < stops.size() ? stops[i + 1].onward.midpoint : 0.5,
                           .bent = true};
}

ForeignGradient finished_grd(ForeignGradient gradient, double smoothness, const Place& place) {
    check_stop_count(gradient.spec.stops.size(), place);
    shape_grd_stops(gradient.spec.stops, smoothness);
    shape_grd_stops(gradient.spec.alpha_stops, smoothness);
    return gradient;
}

Color grey_ink(double share) {
    return {Space::srgb, {1 - share, 1 - share, 1 - share}};
}

/// One gradient of a version 5 file.
class DescribedGradient {
public:
    DescribedGradient(const std::string& name, const std::string& file)
        : name_(name), place_{file} {}

    ForeignGradient read(const Descriptor& root) && {
        if (item(root, "GrdF").word == "ClNs")
            throw Error(place_,
                        in_quotes(name_) +
                            " is a noise gradient, which only Photoshop can generate",
                        "fill a strip with it in Photoshop, and import that picture");
        for (const Descriptor& stop : item(root, "Clrs").items)
            add(gradient_.spec.stops, stop, stop_color(stop));
        for (const Descriptor& stop : item(root, "Trns").items)
            add(gradient_.spec.alpha_stops, stop, {.alpha = item(stop, "Opct").number / 100});
        const Descriptor* smoothness = root.find("Intr");
        return finished_grd(std::move(gradient_),
                            smoothness != nullptr ? saturate(smoothness->number / grd_scale) : 1,
                            place_);
    }

private:
    [[nodiscard]] const Descriptor& item(const Descriptor& object, std::string_view key) const {
        if (const Descriptor* found = object.find(key))
            return *found;
        throw Error(
            place_,
            fmt::format("{} is damaged: it lacks the setting {}", in_quotes(name_), in_quotes(key)),
            "export it again");
    }

    void add(std::vector<Stop>& stops, const Descriptor& stop, const Color& color) const {
        check_stop_count(stops.size() + 1, place_);
        stops.push_back(grd_stop(item(stop, "Lctn").number, item(stop, "Mdpn").number, color));
    }

    Color stop_color(const Descriptor& stop) {
        if (const std::string_view type = item(stop, "Type").word; type != "UsrS")
            return tool_color(type == "FrgC", gradient_);
        const Descriptor& color = item(stop, "Clr ");
        const auto part = [&](std::string_view key, double whole = 1) {
            return item(color, key).number / whole;
        };
        if (color.word == "RGBC" && color.find("redFloat") != nullptr)
            return {Space::srgb, {part("redFloat"), part("greenFloat"), part("blueFloat")}};
        if (color.word == "RGBC")
            return {Space::srgb, {part("Rd  ", 255), part("Grn ", 255), part("Bl  ", 255)}};
        if (color.word == "HSBC")
            return {Space::hsv, {part("H   "), part("Strt", 100), part("Brgh", 100)}};
        if (color.word == "LbCl")
            return {Space::lab, {part("Lmnc"), part("A   "), part("B   ")}};
        if (color.word == "CMYC")
            return cmyk_color(
                {part("Cyn ", 100), part("Mgnt", 100), part("Ylw ", 100), part("Blck", 100)},
                gradient_);
        if (color.word == "Grsc")
            return grey_ink(part("Gry ", 100));
        throw Error(
            place_,
            color.word == "BkCl"
                ? fmt::format("{} uses {} from a colour book, whose values are not in the file",
                              in_quotes(name_),
                              in_quotes(utf8_from_utf16(item(color, "Nm  ").word)))
                : fmt::format("{} uses the unknown colour model {}", in_quotes(name_),
                              in_quotes(color.word)),
            "change that stop to RGB in Photoshop");
    }

    const std::string& name_;
    Place place_;
    ForeignGradient gradient_;
};

GradientEntries read_grd_5(ByteReader& reader, const std::string& file) {
    reader.u32(); // the descriptor's version
    const auto root = std::make_shared<const Descriptor>(read_descriptor(reader));
    GradientEntries entries;
    const Descriptor* list = root->find("GrdL");
    if (list == nullptr)
        return entries;
    for (const Descriptor& holder : list->items) {
        const Descriptor* gradient = holder.find("Grad");
        if (gradient == nullptr)
            reader.fail("its list holds something other than gradients");
        const Descriptor* written = gradient->find("Nm  ");
        std::string name = written != nullptr ? utf8_from_utf16(written->word) : "";
        if (name.starts_with("$$$/")) // a translation key, then "=Name"
            name.erase(0, name.find('=') + 1);
        entries.push_back({name, [root, gradient, name, file] {
                               return DescribedGradient(name, file).read(*gradient);
                           }});
    }
    return entries;
}

/// The Color structure of Adobe's file formats, and then the stop's type.
Color read_grd_3_color(ByteReader& reader, ForeignGradient& gradient) {
    const uint32_t model = reader.u16();
    std::array<double, 4> parts{};
    for (double& part : parts)
        part = reader.u16();
    if (const uint32_t type = reader.u16(); type != 0)
        return tool_color(type == 1, gradient);
    const auto share = [&](size_t i) { return parts[i] / 65535; };
    const auto chroma = [&](size_t i) { return (parts[i] - (parts[i] > 32767 ? 65536 : 0)) / 100; };
    switch (model) {
    case 0: return {Space::srgb, {share(0), share(1), share(2)}};
    case 1: return {Space::hsv, {share(0) * 360, share(1), share(2)}};
    case 2: return cmyk_color({1 - share(0), 1 - share(1), 1 - share(2), 1 - share(3)}, gradient);
    case 7: return {Space::lab, {parts[0] / 100, chroma(1), chroma(2)}};
    case 8: return grey_ink(parts[0] / 10000);
    default: reader.fail(fmt::format("a stop has the unknown colour model {}", model));
    }
}

GradientEntries read_grd_3(ByteReader& reader, const std::string& file) {
    const auto read_stops = [&](std::vector<Stop>& stops, const auto& read_color) {
        for (uint32_t left = reader.u16(); left > 0; --left) {
            const double location = reader.i32();
            const double midpoint = reader.i32();
            stops.push_back(grd_stop(location, midpoint, read_color()));
        }
    };
    GradientEntries entries;
    for (uint32_t left = reader.u16(); left > 0; --left) {
        std::string latin1_as_utf16;
        for (const char byte : reader.bytes(reader.u8()))
            latin1_as_utf16 += {'\0', byte};
        ForeignGradient gradient;
        read_stops(gradient.spec.stops, [&] { return read_grd_3_color(reader, gradient); });
        read_stops(gradient.spec.alpha_stops, [&] { return Color{.alpha = reader.u16() / 255.0}; });
        reader.bytes(6);
        gradient.note_once("the file stores no smoothness, so Photoshop's usual 100% is taken");
        entries.push_back({utf8_from_utf16(latin1_as_utf16),
                           [gradient, file] { return finished_grd(gradient, 1, {file}); }});
    }
    return entries;
}

} // namespace

GradientEntries read_grd(std::string_view bytes, const std::string& file) {
    ByteReader reader(bytes, file);
    if (reader.bytes(4) != "8BGR")
        throw Error({file}, "this is not a Photoshop gradient file",
                    "export it from Photoshop's Gradients panel");
    const uint32_t version = reader.u16();
    if (version != 3 && version != 5)
        throw Error({file},
                    fmt::format("the file has version {}, and rampkit reads 3 and 5", version),
                    "export it again from Photoshop");
    return version == 3 ? read_grd_3(reader, file) : read_grd_5(reader, file);
}

} // namespace rampkit
