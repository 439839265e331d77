// The ways in which the repository offers `check` to other people's CI.

#include "base/yaml.hpp"
#include "support/ramps.hpp"

namespace rampkit::test {

TEST_CASE("the pre-commit hook passes a repository without ramps, and stops a harmful import") {
    SKIP_UNLESS(has_program("pre-commit"), "pre-commit is not installed")
    const Scratch scratch;
    const std::string commit = "git add -A && git -c user.name=test -c user.email=test@example.com "
                               "-c commit.gpgsign=false commit -qm change";
    scratch.must("git init -q hook && git init -q game && cd hook && cp " +
                 quote(project_root() / ".pre-commit-hooks.yaml") + " . && " + commit);
    scratch.write(
        "game/.pre-commit-config.yaml",
        fmt::format("repos: [{{repo: '{}', rev: '{}', hooks: [{{id: rampkit-check}}]}}]\n",
                    path_text(scratch / "hook"), trim(scratch.must("git -C hook rev-parse HEAD"))));
    const std::string in_game = "export PRE_COMMIT_HOME=\"$PWD/cache\" && cd game && ";
    scratch.must(in_game + "pre-commit install && " + commit);
    scratch.must(in_game + "rampkit bake wax --engine unity && " + commit);
    scratch.write("game/wax.png.meta", unity_meta({{"wrapU", "0"}}));
    const Result stopped = scratch.run(in_game + commit);
    CHECK(stopped.exit == 1);
    CHECK_CONTAINS(stopped.err, "error[wrap]");
}

TEST_CASE("the GitHub Action's script annotates the paths that it is given, or the project") {
    const Scratch scratch;
    scratch.write(
        "step.sh",
        load_yaml(project_root() / "action.yml")["runs"]["steps"].items().back()["run"].text());
    scratch.must("mkdir -p .action/build/bin && ln -s " + quote(program()) +
                 " .action/build/bin/ && "
                 "rampkit bake wax jade -o 'My Ramps/' --engine unity");
    scratch.write("My Ramps/wax.png.meta", unity_meta({{"wrapU", "0"}}));
    const auto step = [&](const std::string& paths) {
        return scratch.run(
            "GITHUB_ACTION_PATH=.action FAIL_ON=error BASELINE= REPORT=r.html PATHS=" +
            quote(paths) + " bash -eo pipefail step.sh");
    };
    CHECK(step("My Ramps/jade.png\n").exit == 0);
    for (const std::string paths : {"", "My Ramps/jade.png\nMy Ramps/wax.png\n"}) {
        const Result result = step(paths);
        CHECK(result.exit == 1);
        CHECK_CONTAINS(result.out, "::error file=My Ramps/wax.png.meta,line=12");
    }
    CHECK(scratch.has("r.html"));
}

} // namespace rampkit::test
