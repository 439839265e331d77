#pragma once

// Other programs' gradient files. Each format is read in a file of its own.

#include "gradient/stop.hpp"

#include <filesystem>
#include <functional>

namespace rampkit {

struct ForeignGradient {
    GradientSpec spec;
    /// What had to be assumed, such as a foreground colour that the file does not hold.
    std::vector<std::string> notes;
    /// For CSS, the gradient as written: its lengths depend on the width.
    std::string css;
    Place place;
    std::string name;

    [[nodiscard]] GradientSpec spec_for(int width) const;
    void note_once(std::string_view note);
};

ForeignGradient css_as_foreign(const std::string& css, const Place& place);

/// One gradient of a file. It is read on demand, so that a refused one does not hide the others.
struct GradientEntry {
    std::string name;
    /// Throws Error. The file's bytes must still exist.
    std::function<ForeignGradient()> read;
};

using GradientEntries = std::vector<GradientEntry>;

/// The gradients in a file's bytes: at least one, with unique names. The extension of `file`
/// picks the format.
GradientEntries find_gradients(std::string_view bytes, const std::string& file);
bool is_gradient_file(const std::filesystem::path& path);

// Names may still be empty or repeated here, and text has lost its byte-order mark.
GradientEntries read_ase(std::string_view bytes, const std::string& file);
GradientEntries read_css_file(std::string_view text, const std::string& file);
GradientEntries read_ggr(std::string_view text, const std::string& file);
GradientEntries read_godot_gradients(std::string_view text, const std::string& file);
GradientEntries read_gpl(std::string_view text, const std::string& file);
GradientEntries read_grd(std::string_view bytes, const std::string& file);
GradientEntries read_hex_palette(std::string_view text, const std::string& file);
GradientEntries read_svg(std::string_view text, const std::string& file);
GradientEntries read_unity_gradients(std::string_view text, const std::string& file);

} // namespace rampkit
