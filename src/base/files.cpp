#include "base/files.hpp"

#include "base/escape.hpp"
#include "base/limits.hpp"
#include "base/text.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <atomic>
#include <cerrno>

namespace rampkit {
namespace {

std::error_code last_error() {
    return {errno, std::generic_category()};
}

Error write_failure(const fs::path& path, std::error_code cause) {
    const bool full = cause == std::errc::no_space_on_device || cause == std::errc::file_too_large;
    return {place_of(path), "cannot write the file: " + cause.message(),
            full ? "free some space, or write somewhere else"
                 : "check the folder and its permissions, or write somewhere else"};
}

bool is_read_only(fs::file_status status) {
    return (status.permissions() & fs::perms::owner_write) == fs::perms::none;
}

/// A hidden file beside its destination, which engines do not import. Gone unless it is renamed.
class TemporaryFile {
public:
    explicit TemporaryFile(const fs::path& destination) {
        const fs::path folder = destination.parent_path();
        std::error_code cause = open_in(folder);
        if (cause == std::errc::no_such_file_or_directory) {
            fs::create_directories(folder, cause);
            if (!cause)
                cause = open_in(folder);
        }
        if (cause)
            throw write_failure(destination, cause);
    }
    TemporaryFile(const TemporaryFile&) = delete;
    TemporaryFile& operator=(const TemporaryFile&) = delete;
    ~TemporaryFile() {
        stream_.reset();
        std::error_code ignored;
        if (!path_.empty())
            fs::remove(path_, ignored);
    }

    std::error_code fill(std::string_view bytes, Durability durability) {
        std::setvbuf(stream_.get(), nullptr, _IONBF, 0);
        const bool written =
            (bytes.empty() || std::fwrite(bytes.data(), bytes.size(), 1, stream_.get()) == 1) &&
            (durability == Durability::rebuildable || sync_to_disk(stream_.get())) &&
            std::fclose(stream_.release()) == 0;
        return written ? std::error_code{} : last_error();
    }

    std::error_code replace(const fs::path& destination, fs::file_status earlier) {
        std::error_code cause;
        if (fs::exists(earlier)) // Some shares have no permissions, so this may fail.
            fs::permissions(path_, earlier.permissions(), cause);
        cause = rename_over(path_, destination);
        if (!cause)
            path_.clear();
        return cause;
    }

private:
    std::error_code open_in(const fs::path& folder) {
        // The time tells processes apart. A name that is taken all the same is passed over.
        static const auto start = std::chrono::steady_clock::now().time_since_epoch().count();
        static std::atomic<unsigned> serial{0};
        do {
            path_ = folder / fmt::format(".rampkit-{:x}-{}.tmp", start, serial++);
            stream_ = open_new(path_);
        } while (!stream_ && errno == EEXIST);
        return stream_ ? std::error_code{} : last_error();
    }

    fs::path path_;
    Stream stream_;
};

} // namespace

fs::path to_path(std::string_view text) {
    // Where names are UTF-16, text that cannot be converted would throw.
    const std::string name = sizeof(fs::path::value_type) > 1 ? valid_utf8(text) : "";
    text = name.empty() ? text : name;
    return std::u8string_view(reinterpret_cast<const char8_t*>(text.data()), text.size());
}

std::string path_text(const fs::path& path) {
    const std::u8string text = path.generic_u8string();
    return {reinterpret_cast<const char*>(text.data()), text.size()};
}

std::string extension_of(const fs::path& path) {
    return lowercase(path_text(path.extension()));
}

fs::path path_beside(const fs::path& holder, std::string_view written) {
    const fs::path path = holder.parent_path() / to_path(replace_all(written, "\\", "/"));
    // The system cannot climb out of a folder that is yet to be made.
    return written.starts_with("..") && !is_folder(holder.parent_path()) ? path.lexically_normal()
                                                                         : path;
}

fs::path relative_path(const fs::path& path, const fs::path& folder) {
    static const fs::path here = fs::current_path();
    const fs::path whole = (here / path).lexically_normal();
    const fs::path base = (here / folder).lexically_normal();
    if (whole.root_name() == base.root_name())
        return whole.lexically_relative(base);
    // On Windows c: is C:, and no relative path leads to another drive.
    return equal_ignoring_case(path_text(whole.root_name()), path_text(base.root_name()))
               ? whole.relative_path().lexically_relative(base.relative_path())
               : whole;
}

bool is_file(const fs::path& path) {
    std::error_code ignored;
    return fs::is_regular_file(path, ignored);
}

bool is_folder(const fs::path& path) {
    std::error_code ignored;
    return fs::is_directory(path, ignored);
}

bool names_folder(const fs::path& path) {
    return (!path.empty() && !path.has_filename()) || is_folder(path);
}

void require_file(const fs::path& path, const Place& reference) {
    if (!is_file(path))
        throw Error(reference, fmt::format("there is no file '{}'", path_text(path)),
                    "check the path; in a file, it is relative to that file");
}

Buffer read_file(const fs::path& path, size_t limit) {
    std::error_code cause;
    const uintmax_t size = fs::file_size(path, cause);
    if (!cause && size > limit)
        throw Error(place_of(path),
                    fmt::format("the file has {} bytes, and the limit for its kind is {} MB", size,
                                limit / limits::megabyte),
                    "split it, or make it smaller");
    const Stream stream = cause ? nullptr : open_to_read(path);
    if (stream) {
        Buffer bytes(size);
        std::setvbuf(stream.get(), nullptr, _IONBF, 0);
        bytes.shrink(std::fread(bytes.data(), 1, size, stream.get()));
        if (std::ferror(stream.get()) == 0)
            return bytes;
    }
    throw Error(place_of(path), "cannot read the file: " + (cause ? cause : last_error()).message(),
                "check the path and its permissions");
}

std::string_view utf8_text(std::string_view bytes, const Place& place) {
    if (bytes.starts_with("\xFF\xFE") || bytes.starts_with("\xFE\xFF"))
        throw Error(place, "the file is UTF-16 text", "save it as UTF-8");
    return bytes.substr(bytes.starts_with("\xEF\xBB\xBF") ? 3 : 0);
}

std::string read_text(const fs::path& path, size_t limit) {
    const Buffer bytes = read_file(path, limit);
    return replace_all(replace_all(utf8_text(bytes.view(), place_of(path)), "\r\n", "\n"), "\r",
                       "\n");
}

std::vector<fs::path> files_under(const fs::path& folder) {
    std::vector<fs::path> files;
    std::error_code cause;
    fs::recursive_directory_iterator entry(folder, cause);
    fs::path last = folder;
    for (; !cause && entry != fs::end(entry); entry.increment(cause)) {
        last = entry->path();
        std::error_code broken_link;
        if (last.filename().native().starts_with('.'))
            entry.disable_recursion_pending();
        else if (entry->is_regular_file(broken_link))
            files.push_back(last);
    }
    if (cause)
        throw Error(place_of(last), "cannot list the folder: " + cause.message(),
                    "check its permissions");
    std::ranges::sort(files, {}, &fs::path::native);
    return files;
}

void write_file(const fs::path& path, std::string_view bytes, Durability durability) {
    std::error_code cause;
    fs::path destination = path;
    fs::file_status earlier = fs::symlink_status(path, cause);
    if (fs::is_symlink(earlier)) {
        destination = fs::weakly_canonical(path.parent_path() / fs::read_symlink(path), cause);
        if (cause)
            throw write_failure(path, cause);
        earlier = fs::status(destination, cause);
    }
    if (fs::exists(earlier) && !fs::is_regular_file(earlier))
        throw Error(place_of(path), "this is not a plain file", "write somewhere else");
    if (fs::exists(earlier) && is_read_only(earlier))
        throw Error(place_of(path), "the file is read-only",
                    "check it out or make it writable, then run this again");

    TemporaryFile temporary(destination);
    cause = temporary.fill(bytes, durability);
    if (!cause)
        cause = temporary.replace(destination, earlier);
    if (cause)
        throw write_failure(path, cause);
}

} // namespace rampkit
