#pragma once

// Finds, reads and writes the files that hold import settings, whichever engine's they are.

#include "engine/engine.hpp"
#include "render/shading.hpp"

namespace rampkit {

/// The import settings beside the texture, or in its own header. Where it has sidecars of two
/// engines, `preferred` decides. Throws Error if the file is damaged.
std::optional<Import> read_import(const fs::path& path, const Texture& texture,
                                  const Engine* preferred = nullptr);

/// Changes only the values concerned, and keeps every other byte.
void edit_import(const Import& import, std::span<const ImportChange> changes);

/// The colour space of the Unity project that holds `folder`, if one does and it says.
std::optional<Workflow> project_workflow(const fs::path& folder);

/// Writes a baked texture's import settings for one engine.
class SettingsWriter {
public:
    /// Refuses a picture that the engine cannot import, and a damaged sidecar. So make this
    /// before the picture is written, and call `write` after.
    SettingsWriter(const Engine& engine, Handover texture);

    [[nodiscard]] const fs::path& file() const { return file_; }
    /// Why the settings are not up to date, if they are not.
    [[nodiscard]] std::optional<std::string> staleness() const;
    Written write(bool force) const; // NOLINT(*-nodiscard)

private:
    /// The bytes that `file` must have for the texture to arrive unchanged, unless it has them.
    [[nodiscard]] std::optional<std::string> mended(const fs::path& file) const;

    const Engine& engine_;
    Handover texture_;
    fs::path file_;
    bool exists_;
    std::optional<std::string> edited_;
};

} // namespace rampkit
