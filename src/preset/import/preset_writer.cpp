#include "preset/import/preset_writer.hpp"

#include "color/css_color.hpp"
#include "fit/tidy_stops.hpp"

namespace rampkit {
namespace {

/// Exact, since the stops were checked as they are.
std::string decimal_text(double value) {
    return fmt::format("{}", value);
}

/// A preset takes a plain number far past 1 for a mistake.
std::string position_text(double at) {
    return at > 4 ? decimal_text(at * 100) + "%" : decimal_text(at);
}

std::string color_yaml(const Rgba& color) {
    if (rounded(color, 255) == color)
        return yaml_quoted(hex_text(color_of(color)));
    return fmt::format("[{}, {}, {}{}]", decimal_text(color[0]), decimal_text(color[1]),
                       decimal_text(color[2]), color[3] == 1 ? "" : ", " + decimal_text(color[3]));
}

/// The `key: value` pairs in which `own` differs from what it inherits.
std::vector<std::string> interpolation_keys(const Interpolation& own,
                                            const Interpolation& inherited) {
    std::vector<std::string> keys;
    if (own.space != inherited.space)
        keys.push_back(fmt::format("space: {}", name_of(space_names, own.space)));
    if (own.hue != inherited.hue)
        keys.push_back(fmt::format("hue: {}", name_of(hue_method_names, own.hue)));
    if (own.ease.kind != inherited.ease.kind)
        keys.push_back(fmt::format("ease: {}", ease_name(own.ease.kind)));
    if (own.midpoint != inherited.midpoint)
        keys.push_back("midpoint: " + decimal_text(own.midpoint));
    return keys;
}

/// Whether anything is drawn between the stop and the next.
bool starts_segment(std::span<const Stop> stops, size_t index) {
    return index + 1 < stops.size() && stops[index].at < stops[index + 1].at;
}

/// That of the first segment that blends, or else of the first of all.
Interpolation shared_interpolation(std::span<const Stop> stops) {
    Interpolation shared = stops.size() > 1 ? stops[0].onward : Interpolation{};
    for (size_t i = stops.size(); i-- > 0;)
        if (starts_segment(stops, i) && stops[i].onward.ease.kind != Ease::Kind::step)
            shared = stops[i].onward;
    shared.midpoint = 0.5;
    return shared;
}

/// A palette, or even stops whose positions would be long decimals.
bool reads_best_as_list(std::span<const Stop> stops, const Interpolation& inherited) {
    const auto is_plain = [&](const Stop& stop) {
        return stop.intensity == 1 && interpolation_keys(stop.onward, inherited).empty();
    };
    return is_evenly_spaced(stops) && std::ranges::all_of(stops, is_plain) &&
           (inherited.ease.kind == Ease::Kind::step ||
            (stops.size() > 1 && decimal_text(stops[1].at).size() > 5));
}

std::string stops_yaml(std::span<const Stop> stops, bool is_alpha, const Interpolation& inherited,
                       std::string_view indent) {
    const bool is_list = !is_alpha && reads_best_as_list(stops, inherited);
    std::string text;
    for (size_t i = 0; i < stops.size(); ++i) {
        const Stop& stop = stops[i];
        const Rgba color = rgba_of(stop.color);
        if (is_list) {
            text += fmt::format("{}- {}\n", indent, color_yaml(color));
            continue;
        }
        text += fmt::format("{}- {{at: {}, {}", indent, position_text(stop.at),
                            is_alpha ? "alpha: " + decimal_text(std::round(color[3] * 1e4) / 1e4)
                                     : "color: " + color_yaml(color));
        if (stop.intensity != 1)
            text += ", intensity: " + decimal_text(stop.intensity);
        if (starts_segment(stops, i))
            for (const std::string& key : interpolation_keys(stop.onward, inherited))
                if (!is_alpha || key.starts_with("ease") || key.starts_with("midpoint"))
                    text += ", " + key;
        text += "}\n";
    }
    return text;
}

} // namespace

std::string yaml_quoted(std::string_view text) {
    std::string quoted = "\"";
    for (const char c : text) {
        if (static_cast<uint8_t>(c) < ' ' || c == '\x7F')
            quoted += fmt::format("\\x{:02x}", static_cast<int>(c));
        else if (c == '"' || c == '\\')
            quoted += {'\\', c};
        else
            quoted += c;
    }
    return quoted + '"';
}

void PresetWriter::comment(std::string_view line) {
    text_ += fmt::format("# {}\n", printable(line));
}

void PresetWriter::key(std::string_view name, std::string_view value) {
    text_ += fmt::format("{}: {}\n", name, value);
}

void PresetWriter::model(const Model& model) {
    key("model", model.file.empty() ? model.name : quoted_path(model.file));
}

void PresetWriter::output_apart_from(const fs::path& original, std::string_view suffix) {
    if (relative_path(original, file_.parent_path()).replace_extension() == file_.stem())
        key("output", yaml_quoted(fmt::format("{}{}", path_text(file_.stem()), suffix)));
}

std::string PresetWriter::quoted_path(const fs::path& path) const {
    const std::string text = path_text(relative_path(path, file_.parent_path()));
    // A leading $ would name a variable.
    return yaml_quoted(text.starts_with('$') ? "./" + text : text);
}

void PresetWriter::gradient_value(const GradientSpec& spec, bool along_v, std::string_view indent) {
    const Interpolation shared = shared_interpolation(spec.stops);
    std::vector<std::string> keys = interpolation_keys(shared, {});
    if (along_v)
        keys.insert(keys.begin(), "along: v");
    if (keys.empty() && spec.alpha_stops.empty()) {
        text_ += stops_yaml(spec.stops, false, shared, indent);
        return;
    }
    for (const std::string& key : keys)
        text_ += fmt::format("{}{}\n", indent, key);
    const std::string deeper = fmt::format("{}  ", indent);
    text_ += fmt::format("{}stops:\n{}", indent, stops_yaml(spec.stops, false, shared, deeper));
    if (!spec.alpha_stops.empty())
        text_ += fmt::format("{}alpha_stops:\n{}", indent,
                             stops_yaml(spec.alpha_stops, true, {.ease = shared.ease}, deeper));
}

void PresetWriter::gradient(const GradientSpec& spec, bool along_v) {
    text_ += "gradient:\n";
    gradient_value(spec, along_v, "  ");
}

void PresetWriter::rows(std::span<const GradientSpec> bands) {
    text_ += "rows:\n";
    for (const GradientSpec& band : bands) {
        text_ += "  - gradient:\n";
        gradient_value(band, false, "      ");
    }
}

void PresetWriter::grid(const ColorGrid& grid) {
    const std::vector<std::string> keys = interpolation_keys(grid.interpolation, {});
    text_ += "grid:\n";
    for (const std::string& key : keys)
        text_ += fmt::format("  {}\n", key);
    text_ += keys.empty() ? "" : "  colors:\n";
    for (const std::vector<Rgba>& row : grid.rows) {
        text_ += keys.empty() ? "  - [" : "    - [";
        for (const Rgba& color : row)
            text_ += color_yaml(color) + (&color == &row.back() ? "]\n" : ", ");
    }
}

} // namespace rampkit
