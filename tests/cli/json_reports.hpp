#pragma once

// What the tests of analyze and diff share.

#include "support/support.hpp"

#include <nlohmann/json.hpp>

namespace rampkit::test {

inline nlohmann::json json_output(const Scratch& scratch, const std::string& command,
                                  int exit = 0) {
    const Result result = scratch.run(command + " --format json");
    INFO(command << "\n" << result.out << result.err);
    REQUIRE(result.exit == exit);
    return nlohmann::json::parse(result.out);
}

inline std::string cel_preset(int degrees, std::string_view shade = "#a66") {
    return fmt::format(
        "gradient: [{{at: 0, color: '{}', ease: step}}, {{at: {}deg, color: white}}]\n", shade,
        degrees);
}

} // namespace rampkit::test
