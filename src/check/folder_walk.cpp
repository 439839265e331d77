#include "check/folder_walk.hpp"

#include "base/parallel.hpp"
#include "check/guess.hpp"

namespace rampkit {
namespace {

/// Other people's packages, and what Unity makes from the project.
bool is_cache(const fs::path& parent, std::string_view name) {
    return name == "node_modules" ||
           ((name == "Library" || name == "Temp") && is_folder(parent / "ProjectSettings"));
}

void list_folder(Listing& listing) {
    const fs::path start = listing.folder.empty() ? "." : listing.folder;
    for (fs::directory_iterator entry(start, listing.failure);
         !listing.failure && entry != fs::end(entry); entry.increment(listing.failure)) {
        const std::string whole = path_text(entry->path());
        const std::string_view name = std::string_view(whole).substr(whole.rfind('/') + 1);
        listing.starts_project |= name == project_file_name || name == "ProjectSettings";
        std::error_code broken_link;
        if (name.starts_with('.'))
            continue;
        const auto path = [&] { return listing.folder.empty() ? to_path(name) : entry->path(); };
        if (!entry->is_symlink(broken_link) && entry->is_directory(broken_link)) {
            if (!is_cache(listing.folder, name))
                listing.folders.push_back(path());
        } else if (has_picture_extension(name) && entry->is_regular_file(broken_link)) {
            listing.pictures.push_back(path());
        }
    }
}

} // namespace

void walk_folders(Listing top, const std::function<void(Listing&)>& visit) {
    for (std::vector<Listing> level{std::move(top)}; !level.empty();) {
        parallel_each(level.size(), [&](size_t i) { list_folder(level[i]); });
        std::vector<Listing> below;
        for (Listing& listing : level) {
            visit(listing);
            for (fs::path& inner : listing.folders)
                below.push_back({std::move(inner), listing.surroundings});
        }
        level = std::move(below);
    }
}

} // namespace rampkit
