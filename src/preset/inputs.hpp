#pragma once

#include "preset/preset.hpp"

namespace rampkit {

/// An INPUT that was named, or a YAML file under a folder that was.
struct FoundInput {
    std::string input;
    bool in_folder = false;
    fs::path subfolder; ///< from the named folder to the file's own
};

inline constexpr std::string_view project_file_name = "rampkit.yaml";

/// A YAML file that is neither a model nor a project's.
bool is_named_like_preset(const fs::path& file);

/// Replaces each folder by the files under it that are named like presets.
std::vector<FoundInput> find_inputs(std::span<const std::string> inputs);

/// Nothing for another program's YAML in a folder.
std::optional<std::vector<Preset>> load_found_presets(const FoundInput& found,
                                                      const PresetOptions& options);

} // namespace rampkit
