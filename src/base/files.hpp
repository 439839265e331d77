#pragma once

#include "base/buffer.hpp"
#include "base/error.hpp"
#include "base/platform.hpp"

#include <string>
#include <string_view>
#include <vector>

namespace rampkit {

/// Paths are UTF-8 with forward slashes wherever they are text.
fs::path to_path(std::string_view text);
std::string path_text(const fs::path& path);
inline Place place_of(const fs::path& path) {
    return {path_text(path)};
}
/// In lower case, with the dot.
std::string extension_of(const fs::path& path);
/// A path written in the file `holder`, which may have been typed on Windows.
fs::path path_beside(const fs::path& holder, std::string_view written);
fs::path relative_path(const fs::path& path, const fs::path& folder);

// Unlike their namesakes in std::filesystem, these never throw.
bool is_file(const fs::path& path);
bool is_folder(const fs::path& path);
/// Whether it is a folder, or ends in a separator as one that is yet to be made does.
bool names_folder(const fs::path& path);

/// Reports a missing file at the place that refers to it.
void require_file(const fs::path& path, const Place& reference);

Buffer read_file(const fs::path& path, size_t limit);
/// Drops a byte-order mark, and refuses UTF-16.
std::string_view utf8_text(std::string_view bytes, const Place& place);
/// Without a byte-order mark, and with LF line ends.
std::string read_text(const fs::path& path, size_t limit);

/// Every file under `folder`, sorted. Hidden entries and linked folders are left out.
std::vector<fs::path> files_under(const fs::path& folder);

enum class Durability {
    rebuildable, ///< a baked output
    synced       ///< a user's own file, which must survive a power cut
};

/// Writes a hidden temporary file and renames it, so `path` is always whole. Makes missing
/// folders, follows a link, keeps permissions, and refuses to replace a read-only file.
void write_file(const fs::path& path, std::string_view bytes,
                Durability durability = Durability::rebuildable);

} // namespace rampkit
