#include "check/selection.hpp"

#include "base/parallel.hpp"
#include "base/yaml.hpp"
#include "check/guess.hpp"

namespace rampkit {
namespace {

struct Listing {
    fs::path folder;
    /// Those of its parent, unless it starts a project of its own.
    Surroundings surroundings;
    bool starts_project = false;
    std::vector<fs::path> pictures;
    std::vector<fs::path> folders;
    std::error_code failure;
};

/// Other people's packages, and what Unity makes from the project.
bool is_cache(const fs::path& parent, std::string_view name) {
    return name == "node_modules" ||
           ((name == "Library" || name == "Temp") && is_folder(parent / "ProjectSettings"));
}

/// Hidden entries and linked folders are left out.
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

std::string key_of(const fs::path& file) {
    return path_text(relative_path(file, {}));
}

bool is_inside(const fs::path& file, const fs::path& folder) {
    return *relative_path(file, folder).begin() != "..";
}

} // namespace

Selection::Selection(std::vector<std::string> paths, bool all) : all_(all) {
    if (paths.empty())
        paths.push_back(path_text(find_project_file(".").value_or("").parent_path() / "."));
    for (const std::string& text : paths) {
        const fs::path written = to_path(text).lexically_normal();
        const fs::path path =
            written.is_relative() && !text.empty() ? relative_path(written, {}) : written;
        if (is_folder(path))
            add_folder(path == "." ? "" : path.has_filename() ? path : path.parent_path());
        else if (is_file(path))
            add_named_file(path);
        else
            errors.emplace_back(Place{text}, "there is no such file or folder", "check the path");
    }
    std::ranges::sort(candidates, [](const Candidate& a, const Candidate& b) {
        return std::tie(a.path.native(), a.pick) < std::tie(b.path.native(), b.pick);
    });
    const auto is_repeat = [](const Candidate& a, const Candidate& b) {
        return a.path.native() == b.path.native();
    };
    candidates.erase(std::unique(candidates.begin(), candidates.end(), is_repeat),
                     candidates.end());
}

const Selection::Outputs& Selection::outputs_of(const Project& project) {
    const auto [entry, is_new] = outputs_.try_emplace(&project);
    if (is_new) {
        BatchOptions options;
        project.direct(options);
        for (PlannedOutput& planned : plan_outputs(project.preset_inputs(), options)) {
            if (planned.error)
                planned.output = to_path(planned.error->place.file);
            entry->second.emplace(key_of(planned.output), std::move(planned));
        }
    }
    return entry->second;
}

Candidate Selection::candidate_for(fs::path file, const Surroundings& surroundings) {
    Candidate candidate{std::move(file), Pick::named, surroundings};
    if (surroundings.project != nullptr && !surroundings.project->presets.empty()) {
        const Outputs& outputs = outputs_of(*surroundings.project);
        if (const auto found = outputs.find(key_of(candidate.path)); found != outputs.end())
            candidate.planned = &found->second;
    }
    return candidate;
}

void Selection::add_named_file(fs::path file) {
    const std::string extension = extension_of(file);
    if ((extension == ".meta" || extension == ".import") &&
        is_file(fs::path(file).replace_extension()))
        file.replace_extension();
    if (is_yaml_file(file))
        errors.emplace_back(place_of(file), "this is not a texture",
                            "name the baked texture or its folder, or use: rampkit bake --check");
    else
        candidates.push_back(candidate_for(file, projects_.around(file.parent_path())));
}

void Selection::add_found_pictures(std::vector<fs::path> pictures, const Surroundings& around) {
    const bool has_list = around.project != nullptr && !around.project->textures.empty();
    for (fs::path& picture : pictures) {
        Candidate candidate = candidate_for(std::move(picture), around);
        if (candidate.planned == nullptr && !(has_list && around.project->lists(candidate.path)))
            candidate.pick = all_ ? Pick::swept_up : Pick::if_likely;
        if (candidate.pick == Pick::if_likely && has_list)
            ++unlisted;
        else
            candidates.push_back(std::move(candidate));
    }
}

void Selection::add_folder(const fs::path& folder) {
    for (std::vector<Listing> level{{folder, projects_.around(folder)}}; !level.empty();) {
        parallel_each(level.size(), [&](size_t i) { list_folder(level[i]); });
        std::vector<Listing> below;
        for (Listing& listing : level) {
            if (listing.failure)
                errors.emplace_back(place_of(listing.folder),
                                    "cannot list the folder: " + listing.failure.message(),
                                    "check its permissions");
            const Surroundings around =
                listing.starts_project ? projects_.around(listing.folder) : listing.surroundings;
            if (around.project != nullptr)
                outputs_of(*around.project);
            for (fs::path& inner : listing.folders)
                below.push_back({std::move(inner), around});
            add_found_pictures(std::move(listing.pictures), around);
        }
        level = std::move(below);
    }
    add_unbaked(folder);
    for (const auto& [project, outputs] : outputs_)
        if (is_inside(project->file, folder))
            note_idle_entries(*project);
}

void Selection::note_idle_entries(const Project& project) {
    std::vector<const Project::Entry*> idle;
    for (const Project::Entry& entry : project.textures)
        idle.push_back(&entry);
    for (size_t i = 0; i < candidates.size() && !idle.empty(); ++i) {
        const std::string path =
            path_text(relative_path(candidates[i].path, project.file.parent_path()));
        std::erase_if(idle, [&](const Project::Entry* entry) { return entry->matches(path); });
    }
    for (const Project::Entry* entry : idle)
        idle_entries.emplace_back(entry->place,
                                  "these files match no picture, so the entry checks nothing",
                                  "correct the pattern; it may hold *, ? and **");
}

/// Outputs that are missing, and presets that do not load, have no picture to be found by.
void Selection::add_unbaked(const fs::path& folder) {
    for (const auto& [project, outputs] : outputs_)
        for (const auto& [key, planned] : outputs)
            if (planned.error || (!is_file(planned.output) && is_inside(planned.output, folder)))
                candidates.push_back({planned.output, Pick::named, {project}, &planned});
}

} // namespace rampkit
