#pragma once

#include "base/files.hpp"
#include "base/text.hpp"

#include <memory>

namespace rampkit {

enum class Severity { note, warning, error };

inline constexpr auto severity_names = std::to_array<Named<Severity>>(
    {{"error", Severity::error}, {"warning", Severity::warning}, {"note", Severity::note}});

/// Two balls that show a fault, as PNG files.
struct Illustration {
    std::string intended;
    std::string actual;
    bool is_imported = false; ///< whether `actual` simulates an import
};

struct Finding {
    fs::path path; ///< the texture, or the preset or rampkit.yaml at fault
    std::string_view rule;
    Severity severity = Severity::note;
    /// The effect, the cause and the fix.
    std::string message;
    /// The line that causes it, in a sidecar or a shader. Otherwise the texture.
    Place place;
    std::optional<double> harm;
    bool fixable = false;
    /// It would be fixable, had the file not been picked by guess.
    bool fix_withheld = false;
    std::shared_ptr<const Illustration> illustration;

    /// Whether `place` says more than `path` does.
    [[nodiscard]] bool has_own_place() const {
        return place.line > 0 || place.file != path_text(path);
    }
};

} // namespace rampkit
