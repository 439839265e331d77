#pragma once

// Every call that differs between operating systems.

#include <array>
#include <charconv>
#include <chrono>
#include <cstdint>
#include <cstdio>
#include <filesystem>
#include <memory>
#include <optional>
#include <string>
#include <vector>

namespace rampkit {

namespace fs = std::filesystem;

// This process

/// Makes the standard streams carry UTF-8 and escape codes unchanged, and a write past a quota
/// fail instead of ending the process. Returns the arguments as UTF-8.
std::vector<std::string> start_process(int argc, const char* const* argv);
/// Ends at once, without flushing streams or destroying statics.
[[noreturn]] void end_process(int exit);
std::optional<std::string> environment_variable(const char* name);
fs::path executable_path();

/// From now on Ctrl-C, or a request to terminate, only makes `was_interrupted` true.
void catch_interrupts();
bool was_interrupted();

/// A hint: on large buffers, page faults otherwise cost more than filling the pixels.
void prefer_huge_pages(void* memory, size_t size);
/// `std::from_chars`, which libc++ lacks for a double.
std::from_chars_result double_from_chars(const char* first, const char* last, double& value);

// The terminal

struct TerminalSize {
    int columns = 80;
    int rows = 24;
};

bool is_terminal(std::FILE* stream);
TerminalSize terminal_size();

// Files

struct CloseStream {
    void operator()(std::FILE* stream) const { std::fclose(stream); }
};
using Stream = std::unique_ptr<std::FILE, CloseStream>;

// These three set `errno` on failure.
Stream open_to_read(const fs::path& path);
/// Fails if the file exists.
Stream open_new(const fs::path& path);
/// Waits until the stream's bytes are on the disk.
bool sync_to_disk(std::FILE* stream);

/// Replaces any file at `to` in one step.
std::error_code rename_over(const fs::path& from, const fs::path& to);

/// Changes whenever the file is written or replaced. All zero for a missing file.
using FileStamp = std::array<int64_t, 4>;
FileStamp file_stamp(const fs::path& path);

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

// Other code

/// Loads a shared library for good and finds `symbol` in it. Throws `Error`.
void* load_symbol(const fs::path& library, const char* symbol);

struct ProgramResult {
    int exit = 0;
    std::string out;
    std::string err;
};

/// Runs the program `arguments[0]` from the PATH, with no shell. Throws `Error` if it cannot start.
ProgramResult run_program(const std::vector<std::string>& arguments, std::string_view input = {});

} // namespace rampkit
