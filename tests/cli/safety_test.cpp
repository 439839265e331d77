// Nothing is lost, and nothing past a limit is attempted.

#include "base/limits.hpp"
#include "support/support.hpp"

namespace rampkit::test {
namespace {

/// Little memory and time. AddressSanitizer reserves terabytes, so there only time is short.
std::string confined(const std::string& command) {
#ifdef RAMPKIT_SANITIZED
    return "timeout 30 " + command;
#else
    return "ulimit -v 400000 && timeout 10 " + command + " --threads 2";
#endif
}

std::string repeated(std::string_view text, int count) {
    std::string result;
    for (int i = 0; i < count; ++i)
        result += text;
    return result;
}

std::string numbered(std::string_view pattern, int count) {
    std::string result;
    for (int i = 0; i < count; ++i)
        result += fmt::format(fmt::runtime(pattern), i);
    return result;
}

/// Ten levels of ten references each, with `link` as the syntax of one.
std::string bomb(std::string_view definition, std::string_view link) {
    std::string yaml = "vars:\n  a0: &a0 [red, red]\n";
    for (int level = 1; level < 10; ++level)
        yaml += fmt::format(fmt::runtime(definition), level,
                            repeated(fmt::format(fmt::runtime(link), level - 1), 10));
    return yaml + "gradient: $a9\n";
}

} // namespace

TEST_CASE("a preset past a limit is refused quickly and in little memory") {
    const Scratch scratch;
    for (const auto& [yaml, message] : std::vector<std::pair<std::string, std::string>>{
             {bomb("  a{0}: &a{0} [{1}]\n", "*a{},"), "limit of 1 MB"},
             {bomb("  a{}: [{}]\n", "$a{},"), "limit of 1 MB"},
             {bomb("  a{}: '{}'\n", "$a{} ").replace(16, 10, "redredred"), "limit of 1 MB"},
             {"vars:\n  a: &a {" + numbered("k{}: 1,", 20000) + "}\n  b: [" +
                  repeated("{<<: *a},", 50000) + "]",
              "limit of 1 MB"},
             {"match: {model: half-lambert-ramp, texture: a.yaml}", "run in a circle"},
             {"gradient: [red]\nsize: 16385x1", "past the limit"},
             {"gradient: [red]\nsize: 16384x4097", "past the limit"},
             {"gradient: [red]\n#" + std::string(limits::yaml_bytes, 'x'), "1 MB"},
             {"gradient: " + std::string(200000, '['), "limit of"},
             {repeated("rows: [{", 33) + "gradient: [red]" + repeated("}]", 33),
              "limit of 32 levels"},
             {"gradient: [" + repeated("red,", 65537) + "]", "limit of 65536 stops"},
             {"gradient: linear-gradient(" + repeated("red,", 65536) + "red)",
              "limit of 65536 stops"},
             {"formula: " + repeated("abs(", 257) + "u" + repeated(")", 257),
              "limit of 256 levels"},
             {"formula: u" + repeated("+u", 400000), "limit of 2048 operations"},
             {"rows: [" + repeated("[red],", 5000) + "]", "past the limit"},
             {"formula: v\nsize: 99999999999999999999x9", "past the limit"}}) {
        INFO(yaml.substr(0, 80));
        scratch.write("a.yaml", yaml);
        CHECK_CONTAINS(scratch.refusal(confined("rampkit bake a.yaml")), message);
    }
}

TEST_CASE("a file past the limit for its kind is refused unread") {
    const Scratch scratch;
    scratch.must("rampkit bake sketch && truncate -s 2G a.ggr a.model.yaml a.png");
    CHECK_CONTAINS(scratch.refusal(confined("rampkit bake a.ggr")), "its kind is 64 MB");
    CHECK_CONTAINS(scratch.refusal(confined("rampkit preview a.png")), "its kind is 1536 MB");
    CHECK_CONTAINS(scratch.refusal(confined("rampkit preview --model a.model.yaml")),
                   "its kind is 1 MB");
    scratch.must("mv a.png rampkit.yaml");
    CHECK_CONTAINS(scratch.refusal(confined("rampkit check sketch.png")), "its kind is 1 MB");
}

TEST_CASE("an SVG with a style rule for each of many stops bakes in time") {
    const Scratch scratch;
    scratch.write("a.svg", "<svg><style>" + numbered(".a{} {{stop-color: red}}", 30000) +
                               "</style><linearGradient>" + numbered("<stop class='a{}'/>", 30000) +
                               "</linearGradient></svg>");
    scratch.must(confined("rampkit bake a.svg"));
    CHECK(codes_at(scratch.texture("a.png"), 9) == Codes{255, 0, 0, 255});
}

#ifndef RAMPKIT_SANITIZED
TEST_CASE("running out of memory is an error, for texels and for threads") {
    const Scratch scratch;
    CHECK_CONTAINS(
        scratch.refusal(confined("rampkit bake jade --size 8192 --depth float -o a.dds")),
        "out of memory");
    // Whether the threads are all started before the work is done is a matter of timing.
    const int exit =
        scratch.run("ulimit -v 200000 && rampkit bake jade --size 2048 --threads 1000").exit;
    CHECK((exit == 0 || exit == 2));
}
#endif

TEST_CASE("a preset just within the limits bakes") {
    const Scratch scratch;
    for (const std::string& yaml :
         {repeated("rows: [{", 32) + "gradient: [red]" + repeated("}]", 32),
          "gradient: [" + repeated("red,", 65536) + "]",
          "formula: rgb(1, 0, 0)" + repeated("+0*u", 2000),
          std::string("gradient: [red]\nsize: 16384x1")}) {
        scratch.write("a.yaml", yaml);
        scratch.must(confined("rampkit bake a.yaml"));
        CHECK(codes_at(scratch.texture("a.png"), 9) == Codes{255, 0, 0, 255});
    }
}

TEST_CASE("a PNG that claims a huge size, or is cut short, is refused") {
    const Scratch scratch;
    scratch.must(
        "rampkit bake sketch && python3 -c \"import zlib; d = open('sketch.png', 'rb').read();"
        "h = lambda side: b'IHDR' + side.to_bytes(4, 'big') * 2 + bytes([16, 6, 0, 0, 0]);"
        "[open(name, 'wb').write(d[:12] + h(n) + zlib.crc32(h(n)).to_bytes(4, 'big') + d[33:])"
        " for name, n in [('huge.png', 65280), ('large.png', 8192)]]\"");
    CHECK_CONTAINS(scratch.refusal(confined("rampkit preview large.png")),
                   "large.png: the PNG is damaged");
    CHECK_CONTAINS(scratch.refusal(confined("rampkit preview huge.png")),
                   "huge.png: a size of 65280x65280 is past the limit");
    const std::string whole = scratch.read("sketch.png");
    for (size_t length = 8; length < whole.size(); ++length) {
        scratch.write("cut.png", whole.substr(0, length));
        CHECK_CONTAINS(error_of([&] { read_picture(scratch / "cut.png"); }), "damaged");
    }
}

TEST_CASE("every command says where a float texture holds NaN or infinity") {
    const Scratch scratch;
    scratch.must("rampkit bake 'linear-gradient(red, red)' --size 3x2 --depth float -o bad.dds");
    std::string bytes = scratch.read("bad.dds");
    scratch.write("image.yaml", "image: bad.dds\n");
    scratch.write("match.yaml", "match: {model: half-lambert-ramp, texture: bad.dds}\n");
    constexpr size_t header_bytes = 148;
    for (const auto& [name, bits] :
         {std::pair("NaN", "\0\0\xC0\x7F"), std::pair("infin", "\0\0\x80\xFF")}) {
        scratch.write("bad.dds", bytes.replace(header_bytes + size_t{5} * 16, 4, bits, 4));
        for (const std::string command :
             {"bake image.yaml", "bake match.yaml", "preview bad.dds", "analyze bad.dds",
              "diff bad.dds sketch", "diff --flat bad.dds bad.dds", "check bad.dds",
              "import bad.dds", "import --sphere bad.dds", "view bad.dds -o a.html"}) {
            const Result result = scratch.run("rampkit " + command);
            INFO(command);
            CHECK(result.exit != 0);
            CHECK_CONTAINS(result.out + result.err,
                           std::string("column 2, row 1 from the top is ") + name);
        }
    }
}

TEST_CASE("a decimal-comma locale changes nothing") {
    const Scratch scratch;
    SKIP_UNLESS(scratch.run("localedef -i de_DE -f UTF-8 ./de_DE.UTF-8").exit == 0,
                "no locale sources")
    const std::string german = "LOCPATH=. LC_ALL=de_DE.UTF-8 ";
    REQUIRE(scratch.must(german + "locale decimal_point") == ",\n");
    scratch.must("rampkit bake comic-ink ember && " + german +
                 "rampkit bake comic-ink ember --check");
    for (const std::string command :
         {"rampkit shader oren-nayar --for glsl", "rampkit analyze ember.exr --format json"})
        CHECK(scratch.must(german + command) == scratch.must(command));
}

TEST_CASE("a read-only file is never replaced") {
    const Scratch scratch;
    scratch.must("rampkit bake sketch -o a.png && chmod a-w a.png");
    const std::string before = scratch.read("a.png");
    CHECK_CONTAINS(scratch.refusal("rampkit bake wax -o a.png --force"),
                   "a.png: the file is read-only");
    CHECK(scratch.read("a.png") == before);
}

TEST_CASE("a write that runs out of room leaves the earlier file and no other") {
    const Scratch scratch;
    scratch.must("rampkit bake sketch -o a.png");
    const std::string before = scratch.read("a.png");
    CHECK_CONTAINS(scratch.refusal("ulimit -f 4 && rampkit bake jade -o a.png"),
                   "a.png: cannot write the file: File too large");
    CHECK(scratch.read("a.png") == before);
    CHECK(scratch.must("ls -A") == "a.png\n");
    CHECK_CONTAINS(scratch.refusal("rampkit list >/dev/full"), "cannot write to standard output");
}

TEST_CASE("a killed bake leaves only whole pictures, and hidden files that no engine imports") {
    const Scratch scratch;
    for (int i = 0; i < 60; ++i)
        scratch.write(fmt::format("p/{}.yaml", i),
                      "grid: [[red, white], [black, blue]]\nsize: 700\n");
    scratch.must(
        "rampkit bake p -o out & until ls out/*.png; do sleep 0.01; done; kill -9 $!; wait");
    for (const fs::directory_entry& entry : fs::directory_iterator(scratch / "out")) {
        if (entry.path().filename().string().starts_with('.'))
            CHECK(entry.path().extension() == ".tmp");
        else
            CHECK(read_picture(entry.path()).texture.width() == 700);
    }
}

TEST_CASE("two bakes into one folder at once both succeed") {
    const Scratch scratch;
    for (int i = 0; i < 200; ++i)
        scratch.write(fmt::format("p/{}.yaml", i), "gradient: [red, blue]\n");
    scratch.must("rampkit bake p -o out & rampkit bake p -o out && wait $! && rampkit bake p -o "
                 "out --check");
    CHECK(scratch.must("ls -A out | wc -l") == "200\n");
}

TEST_CASE("of two presets with one output the first has it") {
    const Scratch scratch;
    scratch.write("p/a.yaml", "gradient: [red]\n");
    scratch.write("p/b.yaml", "gradient: [blue]\noutput: A.png\n");
    CHECK_CONTAINS(scratch.refusal("rampkit bake p"),
                   "p/b.yaml:1:1: its output p/A.png is also that of p/a.yaml");
    CHECK(codes_at(scratch.texture("p/a.png"), 0)[0] == 255);
}

TEST_CASE("links are written through, loops end, and any name works") {
    const Scratch scratch;
    scratch.write("my ramps/peau brûlée 肌.yaml", "gradient: [red]\n");
    scratch.must("ln -s .. 'my ramps/up' && ln -s loop.png loop.png && ln -s real.png link.png");
    CHECK_CONTAINS(scratch.must("rampkit bake ."), "wrote my ramps/peau brûlée 肌.png");
    scratch.must(
        "rampkit bake sketch -o link.png && rampkit bake wax -o link.png && test -L link.png");
    CHECK(scratch.texture("real.png").width() == 256);
    CHECK_CONTAINS(scratch.refusal("rampkit bake sketch -o loop.png"),
                   "loop.png: cannot write the file");
    CHECK_CONTAINS(scratch.refusal("ln -s loop.yaml loop.yaml && rampkit bake loop.yaml"),
                   "symbolic links");
}

TEST_CASE("without the OpenImageIO module PNG works, and other formats say what is missing") {
    const Scratch scratch;
    scratch.must("mkdir bin && cp " + quote(program()) +
                 " bin/ && bin/rampkit bake sketch && bin/rampkit preview sketch.png");
    CHECK_CONTAINS(scratch.refusal("bin/rampkit bake sketch -o a.exr"),
                   "a.exr: this format needs rampkit's OpenImageIO module");
}

} // namespace rampkit::test
