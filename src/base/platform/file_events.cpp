#include "base/file_events.hpp"

#include <atomic>
#include <csignal>
#include <thread>

#ifdef __linux__
#include <poll.h>
#include <sys/inotify.h>
#include <sys/stat.h>
#include <unistd.h>
#endif

namespace rampkit {
namespace {

std::atomic<bool> interrupt_came{false};

void note_interrupt(int signal) {
    interrupt_came = true;
    std::signal(signal, note_interrupt); // Windows resets it.
}

} // namespace

void catch_interrupts() {
    std::signal(SIGINT, note_interrupt);
    std::signal(SIGTERM, note_interrupt);
#ifdef SIGHUP
    std::signal(SIGHUP, note_interrupt);
#endif
}

bool was_interrupted() {
    return interrupt_came;
}

#ifdef __linux__

FileStamp file_stamp(const fs::path& path) {
    struct stat status {};
    if (stat(path.c_str(), &status) != 0)
        return {};
    return {status.st_ctim.tv_sec, status.st_ctim.tv_nsec, status.st_size,
            static_cast<int64_t>(status.st_ino)};
}

FolderEvents::FolderEvents() : descriptor_(inotify_init1(IN_CLOEXEC | IN_NONBLOCK)) {}

FolderEvents::~FolderEvents() {
    close(descriptor_);
}

void FolderEvents::listen_to(const fs::path& folder) const {
    inotify_add_watch(descriptor_, folder.empty() ? "." : folder.c_str(),
                      IN_CLOSE_WRITE | IN_MOVE | IN_CREATE | IN_DELETE);
}

bool FolderEvents::wait(std::chrono::milliseconds longest) const {
    pollfd request{descriptor_, POLLIN, 0};
    if (poll(&request, 1, static_cast<int>(longest.count())) <= 0)
        return false;
    std::array<char, 16384> events{};
    while (read(descriptor_, events.data(), events.size()) > 0) {
    }
    return true;
}

#else

FileStamp file_stamp(const fs::path& path) {
    std::error_code cause;
    const fs::directory_entry entry(path, cause);
    const FileStamp stamp{
        static_cast<int64_t>(entry.last_write_time(cause).time_since_epoch().count()),
        static_cast<int64_t>(entry.file_size(cause))};
    return cause ? FileStamp{} : stamp;
}

FolderEvents::FolderEvents() = default;
FolderEvents::~FolderEvents() = default;

void FolderEvents::listen_to(const fs::path& /*folder*/) const {}

bool FolderEvents::wait(std::chrono::milliseconds longest) const {
    std::this_thread::sleep_for(longest);
    return false;
}

#endif

} // namespace rampkit
