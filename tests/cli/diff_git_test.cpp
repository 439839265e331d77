#include "cli/json_reports.hpp"

namespace rampkit::test {
namespace {

const std::string commit_all =
    "git add -A && git -c user.name=test -c user.email=test@example.com -c commit.gpgsign=false "
    "commit -qm start";

/// By path.
using Statuses = std::map<std::string, std::string>;

Statuses statuses_of(const Scratch& scratch, const std::string& command) {
    Statuses statuses;
    for (const nlohmann::json& change : json_output(scratch, command))
        statuses[change["path"].get<std::string>()] = change["status"].get<std::string>();
    return statuses;
}

} // namespace

TEST_CASE("diff --git reviews changed, added, deleted and LFS ramps") {
    SKIP_UNLESS(has_program("git"), "git is not installed")
    const Scratch scratch;
    const std::string odd = "art/$(touch x) \"\u00E9\".png";
    scratch.write("art/cel.yaml", "model: own.model.yaml\n" + cel_preset(90));
    scratch.write("art/own.model.yaml", "u: 0.5 * ndotl + 0.5\nv: 0\ncolor: ramp\n");
    scratch.write("settings.yaml", "volume: 3\n");
    scratch.must("git init -q . && rampkit bake clay -o " + quote(odd) +
                 " && rampkit bake jade -o art/gone.tga && rampkit bake cel-2 -o art/kept.png"
                 " && rampkit bake gold -o .git/stored.png");
    const std::string hash(64, 'a');
    scratch.write(".git/lfs/objects/aa/aa/" + hash, scratch.read(".git/stored.png"));
    scratch.write("art/large.png",
                  "version https://git-lfs.github.com/spec/v1\noid sha256:" + hash + "\nsize 1\n");
    scratch.must(commit_all);
    CHECK(json_output(scratch, "rampkit diff --git HEAD -o .git/none.png").empty());

    scratch.write("art/cel.yaml", cel_preset(96));
    scratch.write("settings.yaml", "volume: 4\n");
    scratch.write("art/broken_ramp.png", "not a picture");
    scratch.must(
        "rm art/gone.tga art/large.png art/own.model.yaml && git mv art/kept.png art/renamed.png"
        " && rampkit bake copper -o art/large.png && rampkit bake snow -o new.png"
        " && rampkit preview clay --size 16 -o ball.png && rampkit bake steel -o " +
        quote(odd));
    CHECK(statuses_of(scratch, "cd art && rampkit diff --git HEAD -o ../review.png") ==
          Statuses{{odd, "changed"},
                   {"art/cel.yaml", "changed"},
                   {"art/gone.tga", "deleted"},
                   {"art/large.png", "changed"},
                   {"new.png", "added"}});
    CHECK(scratch.has("review.png"));
    CHECK_FALSE(scratch.has("art/x"));

    const Result some =
        scratch.run("rampkit diff --git HEAD art/cel.yaml art/gone.tga art/broken_ramp.png");
    CHECK(some.exit == 0);
    CHECK_CONTAINS(some.out, "the shadow edge moved from 90\u00B0 to 96\u00B0");
    CHECK_CONTAINS(some.out, "2 ramps changed since HEAD; 1 file could not be read");
    CHECK_CONTAINS(some.err, "art/broken_ramp.png");
    CHECK_CONTAINS(scratch.refusal("rampkit diff --git=--output=x"), "no commit");
    CHECK_CONTAINS(scratch.refusal("rampkit diff --git HEAD atr"), "no such file");
}

TEST_CASE("diff --git reviews a preset when only a file that it reads has changed") {
    SKIP_UNLESS(has_program("git"), "git is not installed")
    const Scratch scratch;
    const std::string model = "u: 0.5 * ndotl + 0.5\ncolor: ramp\n";
    scratch.write("models/own.model.yaml", model);
    scratch.write("models/same.model.yaml", model);
    scratch.write("art/dusk.hex", "102030\nffeedd\n");
    scratch.write(
        "art/modelled.yaml",
        "model: ../models/own.model.yaml\ngradient: {ease: step, stops: [navy, white]}\n");
    scratch.write("art/matched.yaml", "size: 8x1\nmatch: {texture: modelled.yaml}\n");
    scratch.write("art/family.yaml", "variants: {a: {name: dusk}}\ngradient: {file: $name.hex}\n");
    scratch.write("art/same.yaml", "model: ../models/same.model.yaml\n" + cel_preset(90));
    scratch.must("git init -q . && " + commit_all);

    scratch.write("models/own.model.yaml", replace_all(model, "+ 0.5", "+ 0.75"));
    scratch.write("models/same.model.yaml", "# Only a comment.\n" + model);
    scratch.write("art/dusk.hex", "302010\nffeedd\n");
    const Statuses expected{{"art/family.yaml (a)", "changed"},
                            {"art/matched.yaml", "changed"},
                            {"art/modelled.yaml", "changed"}};
    CHECK(statuses_of(scratch, "rampkit diff --git HEAD") == expected);
    CHECK(statuses_of(scratch, "cd art && rampkit diff --git HEAD .") == expected);
    CHECK(statuses_of(scratch, "rampkit diff --git HEAD art/same.yaml").empty());
    // Adding 0.25 to u puts the edge where N.L is -0.5.
    CHECK_CONTAINS(scratch.must("rampkit diff --git HEAD art/modelled.yaml"),
                   "moved from 90\u00B0 to 120\u00B0");
}

TEST_CASE("diff --git has Git LFS fetch an old version that the clone lacks") {
    SKIP_UNLESS(has_program("git-lfs"), "Git LFS is not installed")
    const Scratch scratch;
    scratch.must("git init -q origin && cd origin && git lfs install --local && "
                 "git lfs track '*.png' && rampkit bake clay -o art/a.png && " +
                 commit_all + " && rampkit bake jade -o art/a.png && " + commit_all);
    scratch.must("git clone -q \"file://$PWD/origin\" clone && cd clone && "
                 "git lfs install --local && git lfs pull");
    const std::string review = "cd clone/art && rampkit diff --git HEAD~";
    scratch.must("mv origin away");
    CHECK_CONTAINS(scratch.run(review).err, "its Git LFS content is not here");
    scratch.must("mv away origin");
    CHECK(statuses_of(scratch, review) == Statuses{{"art/a.png", "changed"}});
}

} // namespace rampkit::test
