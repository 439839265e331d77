#include "base/embedded.hpp"

#include <algorithm>
#include <stdexcept>
#include <string>

namespace rampkit {

std::string_view embedded_file(std::string_view name) {
    const auto found = std::ranges::find(embedded_files(), name, &EmbeddedFile::name);
    if (found == embedded_files().end())
        throw std::logic_error("not embedded: " + std::string(name));
    return found->bytes;
}

std::vector<std::string_view> embedded_names(std::string_view folder, std::string_view suffix) {
    std::vector<std::string_view> names;
    for (const auto& [name, bytes] : embedded_files())
        if (name.starts_with(folder) && name.ends_with(suffix) && name.rfind('/') < folder.size())
            names.push_back(
                name.substr(folder.size(), name.size() - folder.size() - suffix.size()));
    std::ranges::sort(names);
    return names;
}

} // namespace rampkit
