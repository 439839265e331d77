#pragma once

// What watching files needs from the operating system.

#include "base/platform.hpp"

#include <array>
#include <chrono>
#include <cstdint>

namespace rampkit {

/// Changes whenever the file is written or replaced. All zero for a missing file.
using FileStamp = std::array<int64_t, 4>;
FileStamp file_stamp(const fs::path& path);

/// From now on Ctrl-C, or a request to terminate, only makes `was_interrupted` true.
void catch_interrupts();
bool was_interrupted();

/// Hints that something in a folder has changed. Only Linux gives them, and not on every file
/// system, so they can shorten a wait but never replace looking.
class FolderEvents {
public:
    FolderEvents();
    FolderEvents(const FolderEvents&) = delete;
    FolderEvents& operator=(const FolderEvents&) = delete;
    ~FolderEvents();

    void listen_to(const fs::path& folder) const;
    /// True as soon as there is a hint, and false after `longest`.
    [[nodiscard]] bool wait(std::chrono::milliseconds longest) const;

private:
    [[maybe_unused]] int descriptor_ = -1;
};

} // namespace rampkit
