// libFuzzer's entry point. RAMPKIT_FUZZ names the target.

#include "base/error.hpp"
#include "base/parallel.hpp"
#include "base/platform.hpp"
#include "fuzz/targets.hpp"

#include <cstdint>

extern "C" int LLVMFuzzerTestOneInput(const uint8_t* data, size_t size) {
    using namespace rampkit;
    static const test::FuzzTarget target = [] {
        set_thread_count(1);
        for (const auto& entry : test::fuzz_targets())
            if (entry.name == environment_variable("RAMPKIT_FUZZ"))
                return entry.value;
        throw std::runtime_error("set RAMPKIT_FUZZ to one of: " +
                                 join(names_in(test::fuzz_targets())));
    }();
    attempt([&] { target({reinterpret_cast<const char*>(data), size}); });
    return 0;
}
