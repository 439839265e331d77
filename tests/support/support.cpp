#include "support/support.hpp"

#include "base/limits.hpp"
#include "gradient/formats/formats.hpp"
#include "preset/bake.hpp"

#include <sys/wait.h>

#include <fstream>

namespace rampkit::test {
namespace {

std::string contents(const fs::path& path) {
    return std::string(read_file(path, limits::picture_file_bytes).view());
}

} // namespace

void check_contains(std::string_view text, std::string_view part, const char* file, int line) {
    INFO(file << ":" << line << ": looked for: " << part << "\nin: " << text);
    CHECK(text.find(part) != std::string_view::npos);
}

fs::path project_root() {
    return PROJECT_ROOT;
}
fs::path program() {
    return executable_path().parent_path() / "rampkit";
}
fs::path corpus() {
    return project_root().parent_path() / "shared" / "corpus";
}

std::vector<fs::path> corpus_pictures() {
    std::vector<fs::path> pictures;
    for (const auto& row : read_tsv(corpus() / "ramps" / "SOURCES.tsv"))
        pictures.push_back(corpus() / "ramps" / row.at("file"));
    return pictures;
}

std::vector<fs::path> gradient_samples() {
    std::vector<fs::path> files = files_under(project_root() / "tests/fuzz/inputs");
    std::erase_if(files, std::not_fn(is_gradient_file));
    return files;
}

bool has_pillow() {
    return Scratch().run("/usr/bin/python3 -c 'import PIL'").exit == 0;
}

bool has_program(const std::string& name) {
    return Scratch().run("command -v " + name).exit == 0;
}

std::string quote(const fs::path& text) {
    return "'" + replace_all(text.string(), "'", "'\\''") + "'";
}

Scratch::Scratch() {
    std::string pattern = (fs::temp_directory_path() / "rampkit-test-XXXXXX").string();
    if (mkdtemp(pattern.data()) == nullptr)
        throw std::runtime_error("cannot make a temporary folder");
    root_ = pattern;
    folder_ = root_ / "work";
    fs::create_directory(folder_);
}

Scratch::~Scratch() {
    std::error_code ignored;
    fs::remove_all(root_, ignored);
}

void Scratch::write(const fs::path& name, std::string_view bytes) const {
    fs::create_directories((folder_ / name).parent_path());
    std::ofstream(folder_ / name, std::ios::binary) << bytes;
}

std::string Scratch::read(const fs::path& name) const {
    return contents(folder_ / name);
}

Texture Scratch::texture(const fs::path& name) const {
    return read_picture(folder_ / name).texture;
}

Result Scratch::run(const std::string& command) const {
    const std::string script =
        fmt::format("cd {} && PATH={}:$PATH && export PATH && (\n{}\n) </dev/null >../out 2>../err",
                    quote(folder_), quote(program().parent_path()), command);
    const int status = std::system(script.c_str());
    return {WEXITSTATUS(status), contents(root_ / "out"), contents(root_ / "err")};
}

std::string Scratch::must(const std::string& command) const {
    const Result result = run(command);
    INFO(command << "\n" << result.out << result.err);
    REQUIRE(result.exit == 0);
    return result.out;
}

std::string Scratch::refusal(const std::string& command) const {
    const Result result = run(command);
    INFO(command << "\n" << result.out << result.err);
    CHECK(result.exit == 2);
    return result.err;
}

Texture baked(std::string_view yaml) {
    const Scratch scratch;
    scratch.write("p.yaml", yaml);
    const Preset preset = load_presets(path_text(scratch / "p.yaml")).front();
    return bake(preset, preset.default_output()).texture;
}

std::string error_of(const std::function<void()>& work) {
    const std::optional<Error> error = attempt(work);
    return error ? error->what() : "no error";
}

Codes codes_at(const Texture& texture, int x, int y, int largest) {
    Codes codes{};
    std::ranges::transform(texture.texel(x, y), codes.begin(), [&](double value) {
        return static_cast<int>(std::lround(value * largest));
    });
    return codes;
}

double decode_srgb(double encoded) {
    return encoded <= 0.04045 ? encoded / 12.92 : std::pow((encoded + 0.055) / 1.055, 2.4);
}

double encode_srgb(double light) {
    return light <= 0.0031308 ? light * 12.92 : 1.055 * std::pow(light, 1 / 2.4) - 0.055;
}

std::vector<std::map<std::string, std::string>> read_tsv(const fs::path& path) {
    const std::string text = read_text(path, limits::yaml_bytes);
    const std::vector<std::string_view> lines = split(trim(text), '\n');
    const std::vector<std::string_view> columns = split(lines[0], '\t');
    std::vector<std::map<std::string, std::string>> rows;
    for (const std::string_view line : std::span(lines).subspan(1)) {
        const std::vector<std::string_view> cells = split(line, '\t');
        auto& row = rows.emplace_back();
        for (size_t i = 0; i < cells.size(); ++i)
            row.emplace(columns.at(i), cells[i]);
    }
    return rows;
}

} // namespace rampkit::test
