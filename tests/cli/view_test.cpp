#include "support/support.hpp"

namespace rampkit::test {
namespace {

void run_in_chromium(std::string_view scenario) {
    Scratch().must(fmt::format(
        "node {} {}", quote(project_root() / "tests/browser/view_scenarios.js"), scenario));
}

/// Runs `steps` while `rampkit bake ARGUMENTS --watch` runs, and then interrupts it. In the steps,
/// `soon COMMAND` waits until the command succeeds.
void while_watching(const Scratch& scratch, std::string_view arguments, std::string_view steps) {
    scratch.must(fmt::format(R"(set -e
soon() {{
    for _ in $(seq 400); do "$@" >/dev/null 2>&1 && return; sleep 0.05; done
    echo "never: $*"; cat log; return 1
}}
rampkit bake {} --watch >log 2>&1 &
trap 'kill $! 2>/dev/null || true' EXIT
soon grep watching log
{}
kill -INT $!
wait $!)",
                             arguments, steps));
}

} // namespace

TEST_CASE("the page's sphere matches the preview under each switch") {
    run_in_chromium("switches");
}

TEST_CASE("the page's gallery and wipe show each texture as previewed") {
    run_in_chromium("gallery");
}

TEST_CASE("the pointer and the keys move the light and link texels to the object") {
    run_in_chromium("pointer");
}

TEST_CASE("the page's hatching follows the model, its sliders and the wrap") {
    run_in_chromium("hatching");
}

TEST_CASE("markup in names and descriptions stays text on the page") {
    run_in_chromium("text");
}

TEST_CASE("the page shows a sidecar's effect, and what check finds in it") {
    run_in_chromium("imported");
}

TEST_CASE("an edit to a watched preset reaches the open page") {
    run_in_chromium("watch");
}

TEST_CASE("view writes what loads, and replaces no one else's page") {
    const Scratch scratch;
    scratch.write("bad.yaml", "gradient: [glod, red]");
    CHECK_CONTAINS(scratch.refusal("rampkit view bad.yaml"), "bad.yaml:1:");
    CHECK_FALSE(scratch.has("view.html"));
    CHECK_CONTAINS(scratch.refusal("rampkit view bad.yaml sketch"), "bad.yaml:1:");
    CHECK(scratch.read("view.html").size() < 200'000);
    CHECK_CONTAINS(scratch.refusal("rampkit view sketch --set albedoo=red"), "'albedo'");

    scratch.write("index.html", "<p>mine</p>");
    CHECK_CONTAINS(scratch.refusal("timeout 20 rampkit view sketch -o index.html --watch"),
                   "--force");
    CHECK(scratch.read("index.html") == "<p>mine</p>");

    scratch.must("rampkit view skin-tones sketch pearl --threads 1 -o one.html && "
                 "rampkit view skin-tones sketch pearl --threads 4 -o four.html && "
                 "cmp one.html four.html");
}

TEST_CASE("bake --watch follows saves by rename, new presets and the files that they name") {
    const Scratch scratch;
    scratch.write("art/a.yaml", "gradient: [black, white]");
    scratch.write("art/still.yaml", "gradient: [red, blue]");
    while_watching(scratch, "art -o out", R"(
rm out/still.png
mv art/a.yaml art/a.bak && echo 'gradient: [black, lime]' >art/a.yaml
soon rampkit bake art/a.yaml -o out --check
echo 'gradient: [black, glod]' >art/a.yaml
soon grep glod log
cp out/a.png last-good.png
mkdir art/new && echo 'image: ../../painted.png' >art/new/b.yaml
soon grep painted.png log
rampkit bake sketch -o painted.png
soon rampkit bake art/new/b.yaml -o out/new/b.png --check
rampkit bake gold -o painted.png
soon rampkit bake art/new/b.yaml -o out/new/b.png --check)");
    CHECK(codes_at(scratch.texture("last-good.png"), 255) == Codes{0, 255, 0, 255});
    CHECK_FALSE(scratch.has("out/still.png")); // Only what has changed is baked.
    CHECK(scratch.must("find . -name '.?*'").empty());
}

TEST_CASE("a bare bake --watch follows rampkit.yaml") {
    const Scratch scratch;
    scratch.write("art/a.yaml", "gradient: [black, white]");
    scratch.write("more/b.yaml", "gradient: [black, red]");
    scratch.write("rampkit.yaml", "presets: art\noutput: first");
    while_watching(scratch, "", R"(
printf 'presets: more\noutput: second' >rampkit.yaml
soon test -f second/b.png
echo 'gradient: [black, blue]' >more/b.yaml
soon rampkit bake --check)");
    CHECK(scratch.has("first/a.png"));
    CHECK(codes_at(scratch.texture("second/b.png"), 255) == Codes{0, 0, 255, 255});
}

} // namespace rampkit::test
