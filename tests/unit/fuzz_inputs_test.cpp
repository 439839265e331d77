#include "base/limits.hpp"
#include "fuzz/targets.hpp"
#include "support/support.hpp"

namespace rampkit::test {

TEST_CASE("each fuzzing input, whole or cut short, is read or clearly refused") {
    for (const Named<FuzzTarget>& target : fuzz_targets()) {
        const std::vector<fs::path> inputs =
            files_under(project_root() / "tests/fuzz/inputs" / target.name);
        CHECK_FALSE(inputs.empty());
        for (const fs::path& input : inputs) {
            const Buffer bytes = read_file(input, limits::megabyte);
            for (size_t cut = 0; cut < bytes.size(); cut += 1 + bytes.size() / 64) {
                INFO(input << " less " << cut << " bytes");
                // A copy of the exact size, so that AddressSanitizer sees any read past the end.
                const std::vector<char> part(bytes.data(), bytes.data() + bytes.size() - cut);
                CHECK_NOTHROW(attempt([&] { target.value({part.data(), part.size()}); }));
            }
        }
    }
}

} // namespace rampkit::test
