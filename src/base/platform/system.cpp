#include "base/platform.hpp"

#include "base/error.hpp"

#include <csignal>
#include <cstdint>
#include <cstdlib>
#include <cstring>

#ifdef _WIN32
#define NOMINMAX
#include <io.h>
#include <windows.h>
#else
#include <dlfcn.h>
#include <sys/ioctl.h>
#include <sys/mman.h>
#include <unistd.h>
#endif
#ifdef __APPLE__
#include <mach-o/dyld.h>
#endif

namespace rampkit {

std::optional<std::string> environment_variable(const char* name) {
    const char* value = std::getenv(name);
    if (value == nullptr || *value == '\0')
        return std::nullopt;
    return value;
}

#ifdef _WIN32

bool is_terminal(std::FILE* stream) {
    return _isatty(_fileno(stream)) != 0;
}

TerminalSize terminal_size() {
    CONSOLE_SCREEN_BUFFER_INFO info{};
    if (!GetConsoleScreenBufferInfo(GetStdHandle(STD_OUTPUT_HANDLE), &info))
        return {};
    return {info.srWindow.Right - info.srWindow.Left + 1,
            info.srWindow.Bottom - info.srWindow.Top + 1};
}

std::FILE* open_stream(const fs::path& path, const char* mode) {
    return _wfopen(path.c_str(), std::wstring(mode, mode + std::strlen(mode)).c_str());
}

bool sync_to_disk(std::FILE* stream) {
    return _commit(_fileno(stream)) == 0;
}

void report_quota_errors() {}

int process_id() {
    return static_cast<int>(GetCurrentProcessId());
}

fs::path executable_path() {
    std::wstring path(32768, L'\0');
    path.resize(GetModuleFileNameW(nullptr, path.data(), static_cast<DWORD>(path.size())));
    return path;
}

void* load_symbol(const fs::path& library, const char* symbol) {
    const HMODULE module = LoadLibraryW(library.c_str());
    void* address = module ? reinterpret_cast<void*>(GetProcAddress(module, symbol)) : nullptr;
    if (address == nullptr)
        throw Error({library.string()}, std::system_category().message(GetLastError()));
    return address;
}

#else

bool is_terminal(std::FILE* stream) {
    return isatty(fileno(stream)) != 0;
}

TerminalSize terminal_size() {
    winsize size{};
    if (ioctl(STDOUT_FILENO, TIOCGWINSZ, &size) != 0 || size.ws_col == 0 || size.ws_row == 0)
        return {};
    return {size.ws_col, size.ws_row};
}

std::FILE* open_stream(const fs::path& path, const char* mode) {
    return std::fopen(path.c_str(), mode);
}

bool sync_to_disk(std::FILE* stream) {
    return fsync(fileno(stream)) == 0;
}

void report_quota_errors() {
    std::signal(SIGXFSZ, SIG_IGN);
}

int process_id() {
    return getpid();
}

fs::path executable_path() {
#ifdef __APPLE__
    std::string path(PATH_MAX, '\0');
    auto size = static_cast<uint32_t>(path.size());
    _NSGetExecutablePath(path.data(), &size);
    return fs::canonical(path.c_str());
#else
    return fs::read_symlink("/proc/self/exe");
#endif
}

void* load_symbol(const fs::path& library, const char* symbol) {
    void* module = dlopen(library.c_str(), RTLD_LAZY | RTLD_LOCAL);
    void* address = module == nullptr ? nullptr : dlsym(module, symbol);
    if (address == nullptr)
        throw Error({library.string()}, dlerror());
    return address;
}

#endif

void prefer_huge_pages([[maybe_unused]] void* memory, [[maybe_unused]] size_t size) {
#ifdef MADV_HUGEPAGE
    constexpr size_t huge_page = size_t{2} << 20;
    if (std::align(huge_page, huge_page, memory, size) != nullptr)
        madvise(memory, size / huge_page * huge_page, MADV_HUGEPAGE);
#endif
}

} // namespace rampkit
