#include "base/process.hpp"

#include "base/files.hpp"

#include <array>
#include <cerrno>
#include <memory>

#ifdef _WIN32
#define NOMINMAX
#include <io.h>
#include <windows.h>
#else
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>
extern char** environ;
#endif

namespace rampkit {
namespace {

/// Standard input, output and error. Unlike pipes, files cannot fill up and block the program.
using StandardStreams = std::array<std::shared_ptr<std::FILE>, 3>;

Error start_failure(const std::string& program, int cause) {
    return {{},
            "cannot run " + program + ": " + std::system_category().message(cause),
            "check that it is installed and on the PATH"};
}

std::string stream_contents(std::FILE* stream) {
    std::fseek(stream, 0, SEEK_END);
    std::string bytes(static_cast<size_t>(std::ftell(stream)), '\0');
    std::rewind(stream);
    bytes.resize(std::fread(bytes.data(), 1, bytes.size(), stream));
    return bytes;
}

#ifdef _WIN32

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
    const auto handle = [&](size_t i) {
        return reinterpret_cast<HANDLE>(_get_osfhandle(_fileno(streams[i].get())));
    };
    STARTUPINFOW startup{.cb = sizeof(STARTUPINFOW),
                         .dwFlags = STARTF_USESTDHANDLES,
                         .hStdInput = handle(0),
                         .hStdOutput = handle(1),
                         .hStdError = handle(2)};
    PROCESS_INFORMATION child{};
    if (!CreateProcessW(nullptr, line.data(), nullptr, nullptr, TRUE, 0, nullptr, nullptr, &startup,
                        &child))
        throw start_failure(arguments[0], static_cast<int>(GetLastError()));
    WaitForSingleObject(child.hProcess, INFINITE);
    DWORD exit = 0;
    GetExitCodeProcess(child.hProcess, &exit);
    CloseHandle(child.hThread);
    CloseHandle(child.hProcess);
    return static_cast<int>(exit);
}

#else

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
        throw start_failure(arguments[0], cause);
    int status = 0;
    while (waitpid(child, &status, 0) < 0 && errno == EINTR) {
    }
    return WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status);
}

#endif

} // namespace

ProgramResult run_program(const std::vector<std::string>& arguments, std::string_view input) {
    StandardStreams streams;
    for (std::shared_ptr<std::FILE>& stream : streams) {
        std::FILE* file = std::tmpfile();
        if (file == nullptr)
            throw start_failure(arguments[0], errno);
        stream.reset(file, [](std::FILE* open) { std::fclose(open); });
    }
    if (!input.empty() && (std::fwrite(input.data(), input.size(), 1, streams[0].get()) != 1 ||
                           std::fflush(streams[0].get()) != 0))
        throw start_failure(arguments[0], errno);
    std::rewind(streams[0].get());
    const int exit = run_to_end(arguments, streams);
    return {exit, stream_contents(streams[1].get()), stream_contents(streams[2].get())};
}

} // namespace rampkit
