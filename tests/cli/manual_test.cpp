#include "base/limits.hpp"
#include "support/support.hpp"

namespace rampkit::test {
namespace {

/// The text of each fenced block of this language.
std::vector<std::string> code_blocks(const fs::path& page, const std::string& language) {
    const std::string text = read_text(page, limits::yaml_bytes);
    const std::string fence = "```" + language + "\n";
    std::vector<std::string> blocks;
    for (size_t start = 0; (start = text.find(fence, start)) != std::string::npos;) {
        start += fence.size();
        blocks.push_back(text.substr(start, text.find("```", start) - start));
    }
    return blocks;
}

std::vector<fs::path> pages_under(const fs::path& folder) {
    std::vector<fs::path> pages = files_under(folder);
    std::erase_if(pages, [](const fs::path& file) { return file.extension() != ".md"; });
    return pages;
}

} // namespace

TEST_CASE("every command in the tutorials runs") {
    size_t blocks = 0;
    for (const fs::path& page : pages_under(project_root() / "samples")) {
        const Scratch scratch;
        fs::copy(project_root() / "samples", scratch / "", fs::copy_options::recursive);
        for (const std::string& block : code_blocks(page, "sh")) {
            scratch.must("set -e\n" + block);
            ++blocks;
        }
    }
    CHECK(blocks >= 6);
}

TEST_CASE("every example on the presets page bakes") {
    const std::vector<std::string> examples =
        code_blocks(project_root() / "docs/presets.md", "yaml");
    CHECK(examples.size() >= 5);
    for (const std::string& example : examples)
        CHECK(error_of([&] { baked(example); }) == "no error");
}

TEST_CASE("every command's help has an example, and the manual names each of its flags") {
    std::string manual;
    for (const fs::path& page : pages_under(project_root() / "docs"))
        manual += read_text(page, limits::yaml_bytes);
    const Scratch scratch;
    CHECK(scratch.must("rampkit --version").starts_with("rampkit "));
    for (const std::string command :
         {"bake", "preview", "analyze", "diff", "check", "import", "shader", "view", "list"}) {
        const std::string help = scratch.must("rampkit " + command + " --help");
        CHECK_CONTAINS(help.substr(help.find("Examples:")), "rampkit " + command);
        for (size_t start = 0; (start = help.find("--", start)) != std::string::npos; start += 2) {
            const std::string flag =
                help.substr(start, help.find_first_of(" \n,:;)", start) - start);
            INFO(command << " " << flag);
            CHECK((flag == "--output" || manual.find(flag) != std::string::npos));
        }
    }
}

TEST_CASE("every link in the manual leads to a file") {
    std::vector<fs::path> pages = pages_under(project_root() / "docs");
    std::ranges::copy(pages_under(project_root() / "samples"), std::back_inserter(pages));
    pages.push_back(project_root() / "README.md");
    for (const fs::path& page : pages) {
        const std::string text = read_text(page, limits::yaml_bytes);
        for (size_t start = 0; (start = text.find("](", start)) != std::string::npos;) {
            start += 2;
            const std::string target = text.substr(start, text.find_first_of("#)", start) - start);
            INFO(page << " links to " << target);
            CHECK((target.starts_with("https:") || fs::exists(page.parent_path() / target)));
        }
    }
}

} // namespace rampkit::test
