#pragma once

#include "base/marked_text.hpp"
#include "base/node.hpp"
#include "engine/import.hpp"

namespace rampkit {

/// How one engine keeps a texture's import settings.
struct Engine {
    std::string_view name;
    std::string_view title;
    /// The extensions of the pictures that it imports, the usual one first.
    std::string_view formats;
    /// Added to the texture's name to give that of the file which `create` fills.
    std::string_view suffix;
    std::string (*create)(const Handover& texture);
    /// Set where that file is a script, which rampkit makes anew each time, and not a sidecar.
    std::optional<CommentSyntax> script;

    // Null where rampkit cannot see the settings. Both throw Error on damage.
    std::vector<ImportCase> (*read)(const Sidecar& sidecar) = nullptr;
    std::string (*edit)(const Sidecar& sidecar, const ImportChange& change) = nullptr;
};

// One file each, but for the two Godots.
extern const Engine unity_engine;
extern const Engine godot3_engine;
extern const Engine godot4_engine;
extern const Engine unreal_engine;
extern const Engine threejs_engine;
extern const Engine source_engine;

inline constexpr auto engine_names = std::to_array<Named<const Engine*>>({
    {"unity", &unity_engine},
    {"godot3", &godot3_engine},
    {"godot4", &godot4_engine},
    {"unreal", &unreal_engine},
    {"threejs", &threejs_engine},
    {"source", &source_engine},
});

/// Which Godot wrote a `.import` file. Null if it imports something other than a texture.
const Engine* godot_of(const Sidecar& sidecar);

/// The line of a Source material that uses this texture as its lightwarp.
std::string vmt_line(const fs::path& texture);

} // namespace rampkit
