#include "base/lanes.hpp"
#include "base/platform.hpp"
#include "cli/commands.hpp"
#include "cli/console.hpp"

#include <cstdlib>

namespace rampkit {
namespace {

/// Prints the exception that is being handled. Anything else is a fault in rampkit, and aborts.
void print_failure() {
    try {
        if (std::current_exception())
            throw;
        std::abort();
    } catch (const Error& error) {
        print_error(error);
    } catch (const std::bad_alloc&) {
        print_error(Error({}, "out of memory", "use a smaller size, or fewer --threads"));
    } catch (const std::exception& error) {
        print_error(Error({}, error.what()));
    }
}

/// A worker that cannot start the next one, for want of memory, throws where nothing can catch it.
[[noreturn]] void end_after_uncaught_failure() {
    static std::mutex first_only;
    first_only.lock();
    print_failure();
    end_process(static_cast<int>(Exit::failed));
}

Exit run_rampkit(const std::vector<std::string>& arguments) {
    if (const auto target = environment_variable("RAMPKIT_SIMD"))
        use_simd_target(*target);
    std::vector<const char*> words;
    for (const std::string& argument : arguments)
        words.push_back(argument.c_str());
    const std::array commands{bake_command,    preview_command, view_command,
                              analyze_command, diff_command,    check_command,
                              import_command,  shader_command,  list_command};
    const Exit exit = run_command_line(commands, static_cast<int>(words.size()), words.data());
    finish_output();
    return exit;
}

} // namespace
} // namespace rampkit

int main(int argc, char** argv) {
    using namespace rampkit;
    std::set_terminate(end_after_uncaught_failure);
    try {
        // All is written by now, and destroying statics is a fortieth of a small bake.
        end_process(static_cast<int>(run_rampkit(start_process(argc, argv))));
    } catch (const std::exception&) {
        print_failure();
        end_process(static_cast<int>(Exit::failed));
    }
}
