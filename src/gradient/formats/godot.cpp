// Godot's Gradient resource, as its scene/resources/gradient.h evaluates it.

#include "base/scanned_text.hpp"
#include "color/css_color.hpp"
#include "gradient/formats/reading.hpp"

namespace rampkit {
namespace {

/// The value of `name=…` in a section's heading.
std::string_view godot_attribute(const Field& section, std::string_view name) {
    for (const std::string_view word : split(section.value, ' '))
        if (word.starts_with(name) && word.substr(name.size()).starts_with('='))
            return Field{.value = word.substr(name.size() + 1)}.unquoted();
    return {};
}

bool is_godot_gradient(const Field& section) {
    const std::string_view type = godot_attribute(section, "type");
    return type == "Gradient" || type == "ColorRamp";
}

std::vector<double> godot_array(const ScannedText& text, const Field* array,
                                std::vector<double> usual) {
    if (array == nullptr)
        return usual;
    const std::optional<CssCall> call = parse_css_call(array->value);
    if (!call || !call->name.ends_with("Array"))
        throw Error(text.place(*array), fmt::format("{} is not an array of numbers", array->key),
                    "have Godot save the file again");
    check_stop_count(static_cast<size_t>(std::ranges::count(call->arguments, ',')) / 4 + 1,
                     text.place(*array));
    std::vector<double> numbers;
    if (!trim(call->arguments).empty())
        for (const std::string_view item : split(call->arguments, ','))
            numbers.push_back(text.number({array->key, trim(item), array->line}));
    return numbers;
}

template <class Value>
Value godot_choice(const ScannedText& text, const Field* field,
                   const std::array<Value, 3>& choices) {
    const double index = field != nullptr ? text.number(*field) : 0;
    if (index != 0 && index != 1 && index != 2)
        throw Error(text.place(*field), fmt::format("{} is {}, not 0, 1 or 2", field->key, index),
                    "have Godot save the file again");
    return choices.at(static_cast<size_t>(index));
}

/// Godot leaves out each property that has its default value.
ForeignGradient read_godot_gradient(const ScannedText& text, const Field& section) {
    const std::vector<double> offsets = godot_array(text, section.find("offsets"), {0, 1});
    const std::vector<double> colors =
        godot_array(text, section.find("colors"), {0, 0, 0, 1, 1, 1, 1, 1});
    const Place place = text.place(section);
    if (colors.size() != 4 * offsets.size())
        throw Error(place,
                    fmt::format("the gradient has {} but {}", counted(offsets.size(), "offset"),
                                counted(colors.size() / 4, "colour")),
                    "restore the file, or have Godot save it again");
    check_stop_count(offsets.size(), place);
    const Interpolation interpolation{
        .space = godot_choice<Space>(text, section.find("interpolation_color_space"),
                                     {Space::srgb, Space::linear, Space::oklab}),
        .ease = {godot_choice<Ease::Kind>(
                     text, section.find("interpolation_mode"),
                     {Ease::Kind::linear, Ease::Kind::step, Ease::Kind::catmull_rom}),
                 {1}}};
    GradientSpec spec;
    for (size_t i = 0; i < offsets.size(); ++i)
        spec.stops.push_back({clamp(offsets[i], -1e9, 1e9),
                              {Space::srgb,
                               {colors[4 * i], colors[4 * i + 1], colors[4 * i + 2]},
                               saturate(colors[4 * i + 3])},
                              interpolation});
    detect_hdr(spec, place);
    return {std::move(spec)};
}

} // namespace

GradientEntries read_godot_gradients(std::string_view text, const std::string& file) {
    const auto scanned = std::make_shared<const ScannedText>(text, Dialect::godot, file);
    const Field* heading = scanned->root().find("gd_resource");
    const bool is_itself_gradient = heading != nullptr && is_godot_gradient(*heading);
    GradientEntries entries;
    for (const Field* section : scanned->root().children()) {
        if (section->key == "resource"
                ? !is_itself_gradient
                : section->key != "sub_resource" || !is_godot_gradient(*section))
            continue;
        const Field* name = section->find("resource_name");
        entries.push_back(
            {std::string(name != nullptr ? name->unquoted() : godot_attribute(*section, "id")),
             [scanned, section] { return read_godot_gradient(*scanned, *section); }});
    }
    return entries;
}

} // namespace rampkit
