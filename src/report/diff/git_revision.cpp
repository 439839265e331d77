#include "report/diff/git_revision.hpp"

#include "base/limits.hpp"
#include "base/text.hpp"
#include "preset/references.hpp"
#include "texture/picture.hpp"

#include <fmt/core.h>

#include <random>

namespace rampkit {
namespace {

/// What git prints with -z.
std::vector<std::string_view> null_ended_fields(std::string_view text) {
    std::vector<std::string_view> fields = split(text, '\0');
    std::erase(fields, std::string_view());
    return fields;
}

fs::path make_private_folder() {
    std::error_code cause;
    std::random_device entropy;
    fs::path folder =
        fs::temp_directory_path(cause) / fmt::format("rampkit-{:08x}{:08x}", entropy(), entropy());
    if (cause || !fs::create_directory(folder, cause))
        throw Error(place_of(folder), "cannot make a temporary folder: " + cause.message(),
                    "set TMPDIR to a folder that you can write to");
    fs::permissions(folder, fs::perms::owner_all, cause);
    return folder;
}

} // namespace

GitRevision::GitRevision(const std::string& name, const Place& place) : place_(place) {
    root_ = to_path(trim(git({"rev-parse", "--show-cdup"})));
    const ProgramResult found = run_program(
        {"git", "rev-parse", "--verify", "--quiet", "--end-of-options", name + "^{commit}"});
    if (found.exit != 0)
        throw Error(place, "git knows no commit " + in_quotes(name),
                    "in a shallow clone, fetch it first");
    commit_ = trim(found.out);
    // Each entry reads: MODE blob NAME, a tab, and the path.
    const std::string tree = git({"ls-tree", "-r", "-z", "--full-tree", commit_});
    for (const std::string_view entry : null_ended_fields(tree)) {
        const std::string_view path = entry.substr(entry.find('\t') + 1);
        const fs::path parts = to_path(path);
        const bool stays_inside =
            !parts.has_root_path() && std::find(parts.begin(), parts.end(), "..") == parts.end();
        if (entry.starts_with("100") && stays_inside)
            blobs_.emplace(path, split(entry.substr(0, entry.find('\t')), ' ').back());
    }
    folder_ = make_private_folder();
}

GitRevision::~GitRevision() {
    std::error_code ignored;
    fs::remove_all(folder_, ignored);
}

std::string GitRevision::git(std::vector<std::string> arguments) const {
    arguments.insert(arguments.begin(), "git");
    ProgramResult result = run_program(arguments);
    if (result.exit != 0)
        throw Error(place_,
                    "git says: " + std::string(trim(result.err.substr(0, result.err.find('\n')))),
                    "run this inside the repository, with paths that lie in it");
    return std::move(result.out);
}

std::string GitRevision::git_under(std::span<const std::string> paths,
                                   std::vector<std::string> arguments) const {
    arguments.emplace_back("--");
    arguments.insert(arguments.end(), paths.begin(), paths.end());
    if (paths.empty())
        arguments.emplace_back(":/");
    return git(std::move(arguments));
}

std::vector<std::string> GitRevision::kept_files(std::span<const std::string> paths) const {
    const std::string tracked = git_under(paths, {"ls-files", "-z", "--full-name"});
    std::vector<std::string> files;
    for (const std::string_view path : null_ended_fields(tracked))
        if (blobs_.contains(path))
            files.emplace_back(path);
    return files;
}

std::vector<ChangedFile> GitRevision::changed_files(std::span<const std::string> paths) const {
    for (const std::string& path : paths) {
        std::error_code unknown;
        if (!fs::exists(to_path(path), unknown) &&
            git({"ls-files", "--with-tree", commit_, "--", path}).empty())
            throw Error({path}, "there is no such file, now or in that commit", "check the path");
    }

    std::vector<ChangedFile> files;
    const std::string tracked = git_under(
        paths, {"diff", "--name-status", "-z", "--find-renames", "--no-relative", commit_});
    const std::vector<std::string_view> fields = null_ended_fields(tracked);
    for (size_t i = 0; i + 1 < fields.size(); i += 2) {
        const std::string_view before = fields[i + 1];
        i += fields[i].starts_with('R') ? 1U : 0U;
        const std::string after(fields[i + 1]);
        files.push_back({std::string(blobs_.contains(before) ? before : ""),
                         is_file(checked_out(after)) ? after : ""});
    }
    const std::string untracked =
        git_under(paths, {"ls-files", "-z", "--others", "--exclude-standard", "--full-name"});
    for (const std::string_view path : null_ended_fields(untracked))
        if (!blobs_.contains(path))
            files.push_back({"", std::string(path)});
    std::erase_if(files, [](const ChangedFile& file) { return file.name().empty(); });
    return files;
}

/// Git LFS keeps what it has fetched under the content's hash.
std::string GitRevision::lfs_content(std::string_view pointer, const std::string& path) const {
    constexpr std::string_view key = "oid sha256:";
    constexpr size_t digits = 64;
    const size_t found = pointer.find(key);
    const std::string_view hash =
        found == std::string_view::npos ? "" : pointer.substr(found + key.size(), digits);
    if (hash.size() != digits || !std::ranges::all_of(hash, is_hex_digit))
        throw Error({path}, "the Git LFS pointer is damaged", "restore the file");
    const fs::path object = to_path(trim(git({"rev-parse", "--git-common-dir"}))) / "lfs" /
                            "objects" / hash.substr(0, 2) / hash.substr(2, 2) / hash;
    if (is_file(object))
        return std::string(read_file(object, limits::picture_file_bytes).view());
    ProgramResult fetched = run_program({"git", "lfs", "smudge", "--", path}, pointer);
    if (fetched.exit != 0 || is_lfs_pointer(fetched.out))
        throw Error({path}, "its Git LFS content is not here",
                    "install Git LFS, and run: git lfs fetch origin HEAD " + commit_);
    return std::move(fetched.out);
}

fs::path GitRevision::checked_out(const std::string& path) const {
    return root_ / to_path(path);
}

fs::path GitRevision::current(const std::string& path) const {
    const Buffer bytes = read_file(checked_out(path), limits::picture_file_bytes);
    if (!is_lfs_pointer(bytes.view()))
        return checked_out(path);
    fs::path copy = folder_ / "after" / to_path(path);
    write_file(copy, lfs_content(bytes.view(), path));
    return copy;
}

fs::path GitRevision::extract(const std::string& path) {
    fs::path copy = folder_ / "before" / to_path(path);
    if (is_file(copy))
        return copy;
    const std::string bytes = git({"cat-file", "blob", blobs_.at(path)});
    write_file(copy, is_lfs_pointer(bytes) ? lfs_content(bytes, path) : bytes);
    for (const std::string& text : possible_references(copy))
        extract_beside(path, text);
    return copy;
}

void GitRevision::extract_beside(const std::string& holder, std::string_view written) {
    const std::string path = path_text(path_beside(to_path(holder), written).lexically_normal());
    if (blobs_.contains(path))
        extract(path);
}

} // namespace rampkit
