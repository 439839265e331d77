#pragma once

#include "base/files.hpp"
#include "sampler/import_settings.hpp"

namespace rampkit {

/// Where a setting stands, and how it is written there.
struct Origin {
    Place place;
    std::string written; ///< such as "wrapU: 0"
};

/// One of the ways in which an engine imports a texture.
struct ImportCase {
    /// Empty for the usual case. Otherwise a phrase: "on Android".
    std::string condition;
    /// It has not happened yet, and may never: Godot's detection of 3D use.
    bool pending = false;
    ImportSettings settings;
    std::array<Origin, aspect_count> origins;

    [[nodiscard]] Origin& origin(Aspect aspect) { return origins[static_cast<size_t>(aspect)]; }
    [[nodiscard]] const Origin& origin(Aspect aspect) const {
        return origins[static_cast<size_t>(aspect)];
    }
};

struct Engine;

/// What a sidecar says. The usual case comes first.
struct Import {
    const Engine* engine = nullptr;
    fs::path file;
    std::vector<ImportCase> cases;
    Size texture_size;
    Depth texture_depth = Depth::u8;
};

/// The bytes of the file that holds a texture's settings.
struct Sidecar {
    std::string_view bytes;
    fs::path file;
    Size texture_size;
    Depth texture_depth = Depth::u8;
};

/// Settings to put into a sidecar. Those that are unknown here, or that hold already, stay.
struct ImportChange {
    ImportSettings wanted;
    /// The one case to change. By default, all of them.
    std::optional<std::string> condition;

    [[nodiscard]] bool concerns(const ImportCase& import, Aspect aspect) const {
        return (!condition || *condition == import.condition) &&
               import.settings.differs(wanted, aspect);
    }
};

/// A baked texture that is to be handed to an engine.
struct Handover {
    fs::path file;
    Size size;
    Depth depth = Depth::u8;
    bool has_alpha = false;
    SamplerState sampler;
};

} // namespace rampkit
