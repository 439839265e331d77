#pragma once

#include "fit/grid_fit.hpp"
#include "model/model.hpp"

namespace rampkit {

/// Builds the text of a preset, as a person would write it.
class PresetWriter {
public:
    /// Paths are written relative to `file`.
    explicit PresetWriter(fs::path file) : file_(std::move(file)) {}

    void comment(std::string_view line);
    /// `value` is YAML already.
    void key(std::string_view name, std::string_view value);
    void model(const Model& model);
    /// Names the output only if the preset would otherwise be baked over `original`.
    void output_apart_from(const fs::path& original, std::string_view suffix);

    void gradient(const GradientSpec& spec, bool along_v = false);
    void rows(std::span<const GradientSpec> bands);
    void grid(const ColorGrid& grid);

    [[nodiscard]] std::string quoted_path(const fs::path& path) const;
    [[nodiscard]] const std::string& text() const { return text_; }

private:
    void gradient_value(const GradientSpec& spec, bool along_v, std::string_view indent);

    fs::path file_;
    std::string text_;
};

/// Any text as a YAML string that a preset reads back unchanged.
std::string yaml_quoted(std::string_view text);

} // namespace rampkit
