#pragma once

#include "engine/import.hpp"

namespace rampkit {

/// The declaration of a sampler in a Godot shader. Its hints decide the colour space and, in
/// Godot 4, wrap and filter.
class GodotUniform {
public:
    /// `text` must outlive this. Throws Error if it declares no `sampler2D` called `name`.
    GodotUniform(std::string_view text, const fs::path& file, std::string_view name, bool godot4);

    /// Fills in what the hints decide.
    void apply_to(ImportCase& import) const;
    /// The shader with hints for the wrap, filter and colour space that `wanted` knows.
    [[nodiscard]] std::string edited(const ImportSettings& wanted) const;

private:
    /// `tokens` start with the name.
    void read_hints(std::span<const std::string_view> tokens);
    [[nodiscard]] std::string_view hint_starting(std::string_view prefix) const;
    [[nodiscard]] std::string_view color_hint() const;
    [[nodiscard]] std::string with_hints(std::vector<std::string_view> hints) const;

    std::string_view text_;
    bool godot4_;
    bool canvas_ = false; ///< in 2D, the node decides what the hints leave open
    Place place_;
    std::string_view name_;
    std::string_view before_hints_; ///< the name, or the `]` of an array
    std::vector<std::string_view> hints_;
    std::vector<std::string_view> separators_; ///< the `:` or `,` before each hint
};

} // namespace rampkit
