#include "support/support.hpp"

namespace rampkit::test {

TEST_CASE("a program gets its arguments and its input as they are") {
    const ProgramResult result =
        run_program({"sh", "-c", R"(printf '%s|' "$@"; cat; echo oh >&2; exit 3)", "sh", "", "a b",
                     "$x \"肌\\"},
                    "in\r\n");
    CHECK(result.out == "|a b|$x \"肌\\|in\r\n");
    CHECK(result.err == "oh\n");
    CHECK(result.exit == 3);
    CHECK_CONTAINS(error_of([] { run_program({"rampkit-has-no-such-program"}); }), "on the PATH");
}

TEST_CASE("a number is decimal and finite, whichever library reads it") {
    CHECK(parse_number("+.5e1") == 5);
    CHECK(parse_number("-0.1") == -0.1);
    for (const char* text : {"", "0x10", "inf", "nan", "1e999", "1e-999", "++1", "+ 1", "1e", "."})
        CHECK_FALSE(parse_number(text));
}

TEST_CASE("a new file is never one that exists") {
    const Scratch scratch;
    scratch.write("a", "kept");
    CHECK_FALSE(open_new(scratch / "a"));
    CHECK(scratch.read("a") == "kept");
}

} // namespace rampkit::test
