#pragma once

#include <span>
#include <string_view>
#include <vector>

namespace rampkit {

struct EmbeddedFile {
    std::string_view name; ///< the path from the project's root
    std::string_view bytes;
};

/// Everything in `presets` and in the `assets` folders of `src`. The build generates this.
std::span<const EmbeddedFile> embedded_files();

/// `name` must be embedded.
std::string_view embedded_file(std::string_view name);

/// The sorted names of the files directly in `folder`, without it and without `suffix`.
std::vector<std::string_view> embedded_names(std::string_view folder, std::string_view suffix);

} // namespace rampkit
