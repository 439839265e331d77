#include "base/lanes.hpp"
#include "base/platform.hpp"
#include "cli/commands.hpp"
#include "cli/console.hpp"

int main(int argc, char** argv) {
    using namespace rampkit;
    try {
        report_quota_errors();
        if (const auto target = environment_variable("RAMPKIT_SIMD"))
            use_simd_target(*target);
        const std::array commands{bake_command,    preview_command, view_command,
                                  analyze_command, diff_command,    check_command,
                                  import_command,  shader_command,  list_command};
        const Exit exit = run_command_line(commands, argc, argv);
        finish_output();
        return static_cast<int>(exit);
    } catch (const Error& error) {
        print_error(error);
    } catch (const std::bad_alloc&) {
        print_error(Error({}, "out of memory", "use a smaller size, or fewer --threads"));
    } catch (const std::exception& error) {
        print_error(Error({}, error.what()));
    }
    return static_cast<int>(Exit::failed);
}
