#pragma once

#include "preset/preset.hpp"

namespace rampkit {

/// An INPUT that was named, or a YAML file under a folder that was.
struct FoundInput {
    std::string input;
    bool in_folder = false;
    fs::path subfolder; ///< from the named folder to the file's own
};

/// Replaces each folder by the YAML files under it, leaving out models and `rampkit.yaml`.
std::vector<FoundInput> find_inputs(std::span<const std::string> inputs);

/// Nothing for another program's YAML in a folder.
std::optional<std::vector<Preset>> load_found_presets(const FoundInput& found,
                                                      const PresetOptions& options);

} // namespace rampkit
