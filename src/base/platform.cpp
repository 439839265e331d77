// In four parts: Windows; Linux and macOS; what only some systems have; and what all share.

#include "base/platform.hpp"

#include "base/files.hpp"

#include <atomic>
#include <cerrno>
#include <csignal>
#include <cstdlib>
#include <thread>

#include <fcntl.h>
#include <sys/stat.h>
#ifdef _WIN32
#include <io.h>
#include <windows.h>
#else
#include <dlfcn.h>
#include <spawn.h>
#include <sys/ioctl.h>
#include <sys/mman.h>
#include <sys/wait.h>
#include <unistd.h>
#endif
#ifdef __APPLE__
#include <mach-o/dyld.h>
extern char** environ;
#elif defined(__linux__)
#include <poll.h>
#include <sys/inotify.h>
#endif

namespace rampkit {
namespace {

/// Standard input, output and error. Unlike pipes, files cannot fill up and block the program.
using StandardStreams = std::array<Stream, 3>;

Error start_failure(const std::string& program, std::error_code cause) {
    return {{},
            "cannot run " + program + ": " + cause.message(),
            "check that it is installed and on the PATH"};
}

} // namespace

#ifdef _WIN32 // -----------------------------------------------------------------------------------

namespace {

const UINT shell_code_page = GetConsoleOutputCP();

std::error_code last_windows_error() {
    return {static_cast<int>(GetLastError()), std::system_category()};
}

HANDLE handle_of(std::FILE* stream) {
    return reinterpret_cast<HANDLE>(_get_osfhandle(_fileno(stream))); // NOLINT(*-int-to-ptr)
}

/// Windows's older C library has no "x" mode.
Stream open_exclusively(const fs::path& path, int flags) {
    const int descriptor = _wopen(path.c_str(), _O_CREAT | _O_EXCL | _O_RDWR | _O_BINARY | flags,
                                  _S_IREAD | _S_IWRITE);
    return Stream(descriptor < 0 ? nullptr : _fdopen(descriptor, "w+b"));
}

/// `tmpfile` wants to write in the root of the drive.
Stream open_scratch() {
    static std::atomic<unsigned> serial{0};
    const std::string name =
        "rampkit-" + std::to_string(GetCurrentProcessId()) + "-" + std::to_string(serial++);
    return open_exclusively(fs::temp_directory_path() / name, _O_TEMPORARY);
}

/// As CommandLineToArgvW reads it: backslashes are doubled only before a quote.
std::string quoted_argument(const std::string& argument) {
    std::string text = "\"";
    size_t backslashes = 0;
    for (const char c : argument) {
        text.append(c == '"' ? backslashes + 1 : 0, '\\').push_back(c);
        backslashes = c == '\\' ? backslashes + 1 : 0;
    }
    return text.append(backslashes, '\\') + "\" ";
}

int run_to_end(const std::vector<std::string>& arguments, const StandardStreams& streams) {
    std::wstring line;
    for (const std::string& argument : arguments)
        line += to_path(quoted_argument(argument)).native();
    // Or a git.exe in the current folder would run in place of the one on the PATH.
    SetEnvironmentVariableW(L"NoDefaultCurrentDirectoryInExePath", L"1");
    STARTUPINFOW startup{.cb = sizeof(STARTUPINFOW),
                         .dwFlags = STARTF_USESTDHANDLES,
                         .hStdInput = handle_of(streams[0].get()),
                         .hStdOutput = handle_of(streams[1].get()),
                         .hStdError = handle_of(streams[2].get())};
    PROCESS_INFORMATION child{};
    if (!CreateProcessW(nullptr, line.data(), nullptr, nullptr, TRUE, 0, nullptr, nullptr, &startup,
                        &child))
        throw start_failure(arguments[0], last_windows_error());
    WaitForSingleObject(child.hProcess, INFINITE);
    DWORD exit = 0;
    GetExitCodeProcess(child.hProcess, &exit);
    CloseHandle(child.hThread);
    CloseHandle(child.hProcess);
    return static_cast<int>(exit);
}

} // namespace

// `argv` is in the local code page, which cannot hold every name.
std::vector<std::string> start_process(int /*argc*/, const char* const* /*argv*/) {
    for (std::FILE* stream : {stdout, stderr}) {
        _setmode(_fileno(stream), _O_BINARY);
        if (DWORD mode = 0; GetConsoleMode(handle_of(stream), &mode))
            SetConsoleMode(handle_of(stream), mode | ENABLE_VIRTUAL_TERMINAL_PROCESSING);
    }
    SetConsoleOutputCP(CP_UTF8);

    int count = 0;
    wchar_t** words = CommandLineToArgvW(GetCommandLineW(), &count);
    std::vector<std::string> arguments;
    for (int i = 0; i < count; ++i) {
        const std::u8string word = fs::path(words[i]).u8string();
        arguments.emplace_back(word.begin(), word.end());
    }
    LocalFree(words);
    return arguments;
}

void end_process(int exit) {
    std::fflush(stderr);                 // Here it is buffered, unless it is the console.
    SetConsoleOutputCP(shell_code_page); // The console outlives the process.
    std::_Exit(exit);
}

fs::path executable_path() {
    std::wstring path(32768, L'\0');
    path.resize(GetModuleFileNameW(nullptr, path.data(), static_cast<DWORD>(path.size())));
    return path;
}

// `_isatty` holds for NUL too.
bool is_terminal(std::FILE* stream) {
    DWORD mode = 0;
    return GetConsoleMode(handle_of(stream), &mode) != 0;
}

TerminalSize terminal_size() {
    CONSOLE_SCREEN_BUFFER_INFO info{};
    if (!GetConsoleScreenBufferInfo(handle_of(stdout), &info))
        return {};
    return {info.srWindow.Right - info.srWindow.Left + 1,
            info.srWindow.Bottom - info.srWindow.Top + 1};
}

Stream open_to_read(const fs::path& path) {
    return Stream(_wfopen(path.c_str(), L"rbN"));
}

Stream open_new(const fs::path& path) {
    return open_exclusively(path, _O_NOINHERIT);
}

bool sync_to_disk(std::FILE* stream) {
    return _commit(_fileno(stream)) == 0;
}

// An open file cannot be replaced, and engines and virus scanners open each new one for a moment.
std::error_code rename_over(const fs::path& from, const fs::path& to) {
    for (DWORD milliseconds = 1;; milliseconds *= 2) {
        if (MoveFileExW(from.c_str(), to.c_str(), MOVEFILE_REPLACE_EXISTING))
            return {};
        const std::error_code cause = last_windows_error();
        if (milliseconds > 1024 ||
            (cause.value() != ERROR_ACCESS_DENIED && cause.value() != ERROR_SHARING_VIOLATION))
            return cause;
        Sleep(milliseconds);
    }
}

FileStamp file_stamp(const fs::path& path) {
    WIN32_FILE_ATTRIBUTE_DATA file{};
    if (!GetFileAttributesExW(path.c_str(), GetFileExInfoStandard, &file))
        return {};
    return {file.ftLastWriteTime.dwHighDateTime, file.ftLastWriteTime.dwLowDateTime,
            file.nFileSizeLow, file.ftCreationTime.dwLowDateTime};
}

void* load_symbol(const fs::path& library, const char* symbol) {
    // Its own libraries are then looked for beside it, and no longer in the current folder.
    SetDllDirectoryW(library.parent_path().c_str());
    const HMODULE module = LoadLibraryW(library.c_str());
    void* address = module ? reinterpret_cast<void*>(GetProcAddress(module, symbol)) : nullptr;
    if (address == nullptr) {
        const std::error_code cause = last_windows_error();
        throw Error(place_of(library), cause.message());
    }
    return address;
}

#else // Linux and macOS ---------------------------------------------------------------------------

namespace {

Stream open_scratch() {
    return Stream(std::tmpfile());
}

int run_to_end(std::vector<std::string> arguments, const StandardStreams& streams) {
    std::vector<char*> words;
    for (std::string& argument : arguments)
        words.push_back(argument.data());
    words.push_back(nullptr);
    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    for (size_t i = 0; i < streams.size(); ++i)
        posix_spawn_file_actions_adddup2(&actions, fileno(streams[i].get()), static_cast<int>(i));
    pid_t child = 0;
    const int cause = posix_spawnp(&child, words[0], &actions, nullptr, words.data(), environ);
    posix_spawn_file_actions_destroy(&actions);
    if (cause != 0)
        throw start_failure(arguments[0], {cause, std::generic_category()});
    int status = 0;
    while (waitpid(child, &status, 0) < 0 && errno == EINTR) {
    }
    return WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status);
}

} // namespace

std::vector<std::string> start_process(int argc, const char* const* argv) {
    std::signal(SIGXFSZ, SIG_IGN);
    return {argv, argv + argc};
}

void end_process(int exit) {
    std::_Exit(exit);
}

fs::path executable_path() {
#ifdef __APPLE__
    std::array<char, 4096> path{};
    uint32_t size = path.size();
    _NSGetExecutablePath(path.data(), &size);
    return fs::canonical(path.data());
#else
    return fs::read_symlink("/proc/self/exe");
#endif
}

bool is_terminal(std::FILE* stream) {
    return isatty(fileno(stream)) != 0;
}

TerminalSize terminal_size() {
    winsize size{};
    if (ioctl(STDOUT_FILENO, TIOCGWINSZ, &size) != 0 || size.ws_col == 0 || size.ws_row == 0)
        return {};
    return {size.ws_col, size.ws_row};
}

Stream open_to_read(const fs::path& path) {
    return Stream(std::fopen(path.c_str(), "rb"));
}

Stream open_new(const fs::path& path) {
    return Stream(std::fopen(path.c_str(), "wbx"));
}

bool sync_to_disk(std::FILE* stream) {
#ifdef __APPLE__ // There fsync stops at the drive's cache. Network shares have nothing better.
    if (fcntl(fileno(stream), F_FULLFSYNC) == 0)
        return true;
#endif
    return fsync(fileno(stream)) == 0;
}

std::error_code rename_over(const fs::path& from, const fs::path& to) {
    std::error_code cause;
    fs::rename(from, to, cause);
    return cause;
}

FileStamp file_stamp(const fs::path& path) {
    struct stat status {};
    if (stat(path.c_str(), &status) != 0)
        return {};
#ifdef __APPLE__
    const timespec changed = status.st_ctimespec;
#else
    const timespec changed = status.st_ctim;
#endif
    return {changed.tv_sec, changed.tv_nsec, status.st_size, static_cast<int64_t>(status.st_ino)};
}

void* load_symbol(const fs::path& library, const char* symbol) {
    void* module = dlopen(library.c_str(), RTLD_LAZY | RTLD_LOCAL);
    void* address = module == nullptr ? nullptr : dlsym(module, symbol);
    if (address == nullptr)
        throw Error(place_of(library), dlerror());
    return address;
}

#endif

// What only some systems have ---------------------------------------------------------------------

#ifdef __linux__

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

void prefer_huge_pages(void* memory, size_t size) {
    constexpr size_t huge_page = size_t{2} << 20;
    if (std::align(huge_page, huge_page, memory, size) != nullptr)
        madvise(memory, size / huge_page * huge_page, MADV_HUGEPAGE);
}

#else

FolderEvents::FolderEvents() = default;
FolderEvents::~FolderEvents() = default;

void FolderEvents::listen_to(const fs::path& /*folder*/) const {}

bool FolderEvents::wait(std::chrono::milliseconds longest) const {
    std::this_thread::sleep_for(longest);
    return false;
}

void prefer_huge_pages(void* /*memory*/, size_t /*size*/) {}

#endif

std::from_chars_result double_from_chars(const char* first, const char* last, double& value) {
#ifdef _LIBCPP_VERSION
    // The locale is never set, so it is "C". The copy keeps strtod from spaces, hex and words.
    const std::string_view text(first, last);
    const std::string digits(text.substr(0, text.find_first_not_of("0123456789.eE+-")));
    char* end = nullptr;
    errno = 0;
    value = std::strtod(digits.c_str(), &end);
    const bool read = end != digits.c_str() && digits[0] != '+' && (errno == 0 || value != 0);
    return {first + (end - digits.c_str()), read ? std::errc{} : std::errc::invalid_argument};
#else
    return std::from_chars(first, last, value);
#endif
}

// What all share ----------------------------------------------------------------------------------

namespace {

std::atomic<bool> interrupt_came{false};

void note_interrupt(int signal) {
    interrupt_came = true;
    std::signal(signal, note_interrupt); // Windows resets it.
}

std::string stream_contents(std::FILE* stream) {
    std::fseek(stream, 0, SEEK_END);
    std::string bytes(static_cast<size_t>(std::ftell(stream)), '\0');
    std::rewind(stream);
    bytes.resize(std::fread(bytes.data(), 1, bytes.size(), stream));
    return bytes;
}

} // namespace

std::optional<std::string> environment_variable(const char* name) {
    const char* value = std::getenv(name);
    if (value == nullptr || *value == '\0')
        return std::nullopt;
    return value;
}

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

ProgramResult run_program(const std::vector<std::string>& arguments, std::string_view input) {
    const StandardStreams streams{open_scratch(), open_scratch(), open_scratch()};
    if (!streams[0] || !streams[1] || !streams[2] ||
        (!input.empty() && (std::fwrite(input.data(), input.size(), 1, streams[0].get()) != 1 ||
                            std::fflush(streams[0].get()) != 0)))
        throw start_failure(arguments[0], {errno, std::generic_category()});
    std::rewind(streams[0].get());
    const int exit = run_to_end(arguments, streams);
    return {exit, stream_contents(streams[1].get()), stream_contents(streams[2].get())};
}

} // namespace rampkit
