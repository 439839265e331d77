#include "check/selection.hpp"

#include "base/yaml.hpp"
#include "check/folder_walk.hpp"
#include "check/project/glob.hpp"

namespace rampkit {
namespace {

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
    for (const Project* project : walked_projects_)
        find_idle_patterns(*project);
}

const Selection::Outputs& Selection::outputs_of(const Project& project) {
    const auto [entry, is_new] = outputs_.try_emplace(&project);
    if (is_new) {
        for (PlannedOutput& planned : project.planned_outputs()) {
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
        if (candidate.planned == nullptr && !(has_list && around.lists(candidate.path)))
            candidate.pick = all_ ? Pick::swept_up : Pick::if_likely;
        if (candidate.pick == Pick::if_likely && has_list)
            ++unlisted;
        else
            candidates.push_back(std::move(candidate));
    }
}

void Selection::add_folder(const fs::path& folder) {
    walk_folders({folder, projects_.around(folder)}, [&](Listing& listing) {
        if (listing.failure)
            errors.emplace_back(place_of(listing.folder),
                                "cannot list the folder: " + listing.failure.message(),
                                "check its permissions");
        if (listing.starts_project)
            listing.surroundings = projects_.around(listing.folder);
        const Project* project = listing.surroundings.project;
        if (project != nullptr && std::ranges::count(walked_projects_, project) == 0)
            walked_projects_.push_back(project);
        add_found_pictures(std::move(listing.pictures), listing.surroundings);
    });
    add_unbaked(folder);
}

void Selection::find_idle_patterns(const Project& project) {
    std::vector<IdlePattern> idle;
    for (const Project::Entry& entry : project.textures)
        for (const Node& pattern : entry.patterns)
            idle.push_back({&project, &entry, pattern});
    const auto strike_matches = [&](const fs::path& picture) {
        const std::string path = idle.empty() ? "" : project.path_from_root(picture);
        std::erase_if(
            idle, [&](const IdlePattern& each) { return matches_glob(each.pattern.text(), path); });
    };
    for (const Candidate& candidate : candidates)
        strike_matches(candidate.path);
    for (const auto& [key, planned] : outputs_of(project))
        strike_matches(planned.output);
    // The rest may name pictures in a part of the project that this run does not check.
    if (!idle.empty())
        walk_folders({project.file.parent_path()}, [&](const Listing& listing) {
            std::ranges::for_each(listing.pictures, strike_matches);
        });
    for (IdlePattern& each : idle) {
        each.entry_is_idle = std::ranges::count(idle, each.entry, &IdlePattern::entry) ==
                             std::ssize(each.entry->patterns);
        idle_patterns.push_back(each);
    }
}

/// Outputs that are missing, and presets that do not load, have no picture to be found by.
void Selection::add_unbaked(const fs::path& folder) {
    for (const Project* project : walked_projects_)
        for (const auto& [key, planned] : outputs_of(*project))
            if (planned.error || (!is_file(planned.output) && is_inside(planned.output, folder)))
                candidates.push_back({planned.output, Pick::named, {project}, &planned});
}

} // namespace rampkit
