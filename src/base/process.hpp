#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace rampkit {

struct ProgramResult {
    int exit = 0;
    std::string out;
    std::string err;
};

/// Runs the program `arguments[0]` from the PATH, with no shell. Throws `Error` if it cannot start.
ProgramResult run_program(const std::vector<std::string>& arguments, std::string_view input = {});

} // namespace rampkit
