#pragma once

// Every call that differs between operating systems is in the folder `platform`.

#include <cstdio>
#include <filesystem>
#include <optional>
#include <string>

namespace rampkit {

namespace fs = std::filesystem;

struct TerminalSize {
    int columns = 80;
    int rows = 24;
};

bool is_terminal(std::FILE* stream);
TerminalSize terminal_size();
std::optional<std::string> environment_variable(const char* name);

/// `fopen` for any path. Sets `errno` on failure.
std::FILE* open_stream(const fs::path& path, const char* mode);
/// Waits until the stream's bytes are on the disk. Sets `errno` on failure.
bool sync_to_disk(std::FILE* stream);
/// Makes a write past a file size quota fail, instead of ending the process.
void report_quota_errors();
int process_id();

fs::path executable_path();
/// Loads a shared library for good and finds `symbol` in it. Throws `Error`.
void* load_symbol(const fs::path& library, const char* symbol);

/// A hint: on large buffers, page faults otherwise cost more than filling the pixels.
void prefer_huge_pages(void* memory, size_t size);

} // namespace rampkit
