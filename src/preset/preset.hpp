#pragma once

#include "base/files.hpp"
#include "base/node.hpp"
#include "texture/texture.hpp"

#include <map>

namespace rampkit {

/// Values from the command line that replace a preset's own, by key.
using Overrides = std::map<std::string, Node>;

/// The recipe for one texture: one variant of a preset, with its variables filled in. Its source
/// is not read until it is baked.
struct Preset {
    std::string name;    ///< without the variant
    std::string variant; ///< empty if the preset has none
    fs::path file;       ///< empty for a built-in or a CSS gradient
    std::string input;   ///< how the user named it
    Node root;
    Overrides overrides; ///< already applied to `root`

    /// The name, with the variant.
    [[nodiscard]] std::string full_name() const;
    /// The output, relative to the preset.
    [[nodiscard]] fs::path output_name() const;
    [[nodiscard]] fs::path default_output() const { return file.parent_path() / output_name(); }
    /// How a file in `folder` refers to the preset.
    [[nodiscard]] std::string reference_from(const fs::path& folder) const;
};

/// Every key of a preset that is not a source.
inline constexpr auto preset_keys = std::to_array<std::string_view>(
    {"version", "description", "size", "model", "output", "encoding", "depth", "texels", "span",
     "clip", "dither", "engine", "vars", "variants"});

struct PresetOptions {
    Overrides overrides;
    Node variant; ///< absent for all of them
};

std::vector<std::string_view> builtin_preset_names();

/// Whether `input` is something to bake, as opposed to a picture or nothing at all.
bool is_preset_input(const std::string& input);

/// The variants of a preset file, a built-in or a CSS gradient.
std::vector<Preset> load_presets(const std::string& input, const PresetOptions& options = {});

/// For a YAML file met in a folder: nothing if it is another program's, and no presets if it
/// lacks the variant asked for.
std::optional<std::vector<Preset>> load_if_preset(const fs::path& file,
                                                  const PresetOptions& options);

/// `256`, `256x4` or `[256, 4]`. A lone number has no height.
struct WrittenSize {
    int64_t width = 0;
    std::optional<int64_t> height;
};
WrittenSize read_size(const Node& node);

} // namespace rampkit
