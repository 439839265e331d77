// libFuzzer's entry point. RAMPKIT_FUZZ names the target, and RAMPKIT_FUZZ_SECONDS limits its CPU
// time: libFuzzer's own limit goes by the wall clock.

#include "base/error.hpp"
#include "base/parallel.hpp"
#include "base/platform.hpp"
#include "fuzz/targets.hpp"

#include <fmt/core.h>

#include <cstdint>
#include <cstdlib>
#include <ctime>

namespace rampkit::test {
namespace {

FuzzTarget chosen_target() {
    for (const auto& entry : fuzz_targets())
        if (entry.name == environment_variable("RAMPKIT_FUZZ"))
            return entry.value;
    throw std::runtime_error("set RAMPKIT_FUZZ to one of: " + join(names_in(fuzz_targets())));
}

void end_when_time_is_up() {
    static const auto limit =
        parse_number(environment_variable("RAMPKIT_FUZZ_SECONDS").value_or(""));
    static size_t runs = 0;
    if (++runs % 64 != 0 || !limit)
        return;
    const double seconds = static_cast<double>(std::clock()) / CLOCKS_PER_SEC;
    if (seconds < *limit)
        return;
    fmt::print(stderr, "Done {} runs in {:.0f} CPU seconds\n", runs, seconds);
    std::_Exit(0); // libFuzzer takes exit() for a fault
}

} // namespace
} // namespace rampkit::test

extern "C" int LLVMFuzzerTestOneInput(const uint8_t* data, size_t size) {
    using namespace rampkit;
    static const test::FuzzTarget target = test::chosen_target();
    set_thread_count(1);
    test::import_one_in = 32;
    attempt([&] { target({reinterpret_cast<const char*>(data), size}); });
    test::end_when_time_is_up();
    return 0;
}
