#include "gradient/formats/formats.hpp"

#include "base/files.hpp"
#include "gradient/css_gradient.hpp"

#include <map>

namespace rampkit {
namespace {

struct GradientFormat {
    GradientEntries (*read)(std::string_view, const std::string&);
    bool is_text = true;
};

constexpr auto gradient_formats = std::to_array<Named<GradientFormat>>({
    {".css", {read_css_file}},
    {".ggr", {read_ggr}},
    {".grd", {read_grd, false}},
    {".svg", {read_svg}},
    {".gradients", {read_unity_gradients}},
    {".asset", {read_unity_gradients}},
    {".prefab", {read_unity_gradients}},
    {".unity", {read_unity_gradients}},
    {".tres", {read_godot_gradients}},
    {".tscn", {read_godot_gradients}},
    {".gpl", {read_gpl}},
    {".hex", {read_hex_palette}},
    {".ase", {read_ase, false}},
});

/// A gradient without a name goes by its number, and a repeated name gets a count.
void make_names_unique(GradientEntries& entries) {
    std::map<std::string, int> uses;
    for (size_t i = 0; i < entries.size(); ++i) {
        std::string& name = entries[i].name;
        name = trim(name).empty() ? std::to_string(i + 1) : printable(trim(name));
        for (int use = ++uses[name]; use > 1; use = ++uses[name])
            name = fmt::format("{} {}", name, use);
    }
}

} // namespace

GradientSpec ForeignGradient::spec_for(int width) const {
    return css.empty() ? spec : parse_css_gradient(css, place, width);
}

ForeignGradient css_as_foreign(const std::string& css, const Place& place) {
    constexpr int usual_width = 256;
    return {.spec = parse_css_gradient(css, place, usual_width), .css = css, .place = place};
}

void ForeignGradient::note_once(std::string_view note) {
    if (std::ranges::find(notes, note) == notes.end())
        notes.emplace_back(note);
}

bool is_gradient_file(const fs::path& path) {
    return find_named(gradient_formats, extension_of(path)).has_value();
}

GradientEntries find_gradients(std::string_view bytes, const std::string& file) {
    const auto format = find_named(gradient_formats, extension_of(to_path(file)));
    if (!format)
        throw Error({file}, "this is not a gradient file",
                    "rampkit reads " + join(names_in(gradient_formats)));
    GradientEntries entries =
        format->read(format->is_text ? utf8_text(bytes, {file}) : bytes, file);
    if (entries.empty())
        throw Error({file}, "the file holds no gradient",
                    "check that it is the right file, and whole");
    make_names_unique(entries);
    return entries;
}

} // namespace rampkit
