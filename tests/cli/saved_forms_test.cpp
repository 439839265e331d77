// Files as people save them give the clean file's result, or a message that names the cause.

#include "support/support.hpp"

namespace rampkit::test {
namespace {

std::vector<std::string> saved_forms(const std::string& clean) {
    return {"\xEF\xBB\xBF" + clean, replace_all(clean, "\n", "\r\n"),
            replace_all(clean, "\n", " \t\n"), std::string(trim(clean))};
}

std::string as_utf16(std::string_view ascii) {
    std::string text = "\xFF\xFE";
    for (const char c : ascii)
        text += {c, '\0'};
    return text;
}

/// What `command` prints must not depend on how `file` was saved.
void check_saved_forms(const Scratch& scratch, const std::string& file, const std::string& clean,
                       const std::string& command) {
    const auto result_with = [&](const std::string& text) {
        scratch.write(file, text);
        const Result result = scratch.run(command);
        return result.out + result.err;
    };
    INFO(file);
    const std::string expected = result_with(clean);
    for (const std::string& saved : saved_forms(clean))
        CHECK(result_with(saved) == expected);
    CHECK(expected.find("UTF-16") == std::string::npos);
    CHECK_CONTAINS(result_with(as_utf16(clean)), "the file is UTF-16 text");
}

} // namespace

TEST_CASE("a gradient file bakes alike however it was saved, and under an upper-case extension") {
    const Scratch scratch;
    for (const fs::path& sample : gradient_samples()) {
        std::string extension = extension_of(sample);
        const bool is_text = extension != ".grd" && extension != ".ase";
        std::ranges::transform(extension, extension.begin(),
                               [](char c) { return is_letter(c) ? c - 'a' + 'A' : c; });
        fs::copy(sample, scratch / ("A" + extension), fs::copy_options::overwrite_existing);
        const std::string command = "rampkit bake A" + extension + " -o a.png --check";
        scratch.must("rampkit bake " + quote(sample) + " -o a.png && " + command);
        if (is_text)
            check_saved_forms(scratch, "A" + extension, scratch.read("A" + extension), command);
    }
}

TEST_CASE("a model and a project file read alike however they were saved") {
    const Scratch scratch;
    check_saved_forms(scratch, "a.MODEL.YAML", "params:\n  gain: 0.5\ncolor: gain * ndotl\n",
                      "rampkit shader a.MODEL.YAML --for glsl");
    scratch.must("rampkit bake 'linear-gradient(white, black)' -o a.png");
    const std::string project = "textures:\n  - files: a.png\n    rules: {monotonic: error}\n";
    scratch.write("rampkit.yaml", project);
    CHECK(scratch.run("rampkit check").exit == 1);
    check_saved_forms(scratch, "rampkit.yaml", project, "rampkit check");
}

TEST_CASE("a sidecar reads alike however it was saved") {
    const Scratch scratch;
    scratch.must("rampkit bake sketch -o u.png --engine unity && rampkit bake sketch -o g.png "
                 "--engine godot3");
    const std::string meta = replace_all(scratch.read("u.png.meta"), "wrapU: 1", "wrapU: 0");
    const std::string import = replace_all(scratch.read("g.png.import"), "repeat=0", "repeat=1");
    for (const auto& [file, text] :
         {std::pair("u.png.meta", meta), std::pair("g.png.import", import)}) {
        const std::string command = "rampkit check " + std::string(file, 5);
        scratch.write(file, text);
        CHECK_CONTAINS(scratch.run(command).out, "Repeat");
        check_saved_forms(scratch, file, text, command);
    }
    scratch.write("u.png.meta", replace_all(meta, "\n    wrapU", "\n\twrapU"));
    CHECK_CONTAINS(scratch.run("rampkit check u.png").out, "indented with a tab");
}

TEST_CASE("a comment after a Godot value is no part of it, and outlasts a fix") {
    const Scratch scratch;
    scratch.must("rampkit bake sketch -o a.png --engine godot3");
    const std::string commented = replace_all(scratch.read("a.png.import"), "\n", " ; why\n");
    scratch.write("a.png.import", replace_all(commented, "repeat=0", "repeat=1"));
    scratch.must("rampkit check a.png --fix");
    CHECK(scratch.read("a.png.import") == commented);
}

} // namespace rampkit::test
