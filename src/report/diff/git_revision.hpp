#pragma once

#include "base/files.hpp"

#include <map>
#include <span>

namespace rampkit {

/// Paths from the repository's root. One is empty if the file was added or deleted.
struct ChangedFile {
    std::string before;
    std::string after;

    [[nodiscard]] const std::string& name() const { return after.empty() ? before : after; }
};

/// A commit of the repository around the current folder. Its files are read through a temporary
/// folder, so the checkout is never touched.
class GitRevision {
public:
    /// `place` is where the name was given.
    GitRevision(const std::string& name, const Place& place);
    GitRevision(const GitRevision&) = delete;
    GitRevision& operator=(const GitRevision&) = delete;
    ~GitRevision();

    /// How the working tree differs, untracked files included, under `paths` or else anywhere.
    [[nodiscard]] std::vector<ChangedFile> changed_files(std::span<const std::string> paths) const;
    /// The files there that git tracks both now and in the commit.
    [[nodiscard]] std::vector<std::string> kept_files(std::span<const std::string> paths) const;

    /// Where a path from the root is in the working tree.
    [[nodiscard]] fs::path checked_out(const std::string& path) const;
    /// The same, or a copy of its content if the file there is a Git LFS pointer.
    [[nodiscard]] fs::path current(const std::string& path) const;
    /// A copy of the file as it was, with the files that it names if it is YAML.
    fs::path extract(const std::string& path);
    /// Adds the file that `holder` names, if the commit has it.
    void extract_beside(const std::string& holder, std::string_view written);

private:
    [[nodiscard]] std::string git(std::vector<std::string> arguments) const;
    [[nodiscard]] std::string git_under(std::span<const std::string> paths,
                                        std::vector<std::string> arguments) const;
    [[nodiscard]] std::string lfs_content(std::string_view pointer, const std::string& path) const;

    Place place_;
    std::string commit_;
    fs::path root_;
    /// The regular files of the commit, and the name of each one's blob.
    std::map<std::string, std::string, std::less<>> blobs_;
    fs::path folder_;
};

} // namespace rampkit
