#pragma once

#include "support/catch.hpp"
#include "texture/picture.hpp"

#include <fmt/core.h>

#include <functional>
#include <map>

namespace rampkit::test {

void check_contains(std::string_view text, std::string_view part, const char* file, int line);

fs::path project_root();
/// The built `rampkit`.
fs::path program();
/// Other people's real files, beside the checkout. Tests skip where it is absent.
fs::path corpus();
/// The pictures in the corpus's `ramps` folder.
std::vector<fs::path> corpus_pictures();
/// The gradient files among the fuzzing inputs: one or two of each format.
std::vector<fs::path> gradient_samples();
bool has_program(const std::string& name);
bool has_pillow();

/// As one word for the shell.
std::string quote(const fs::path& text);

struct Result {
    int exit = 0;
    std::string out;
    std::string err;
};

/// A temporary folder to work in, as a user would.
class Scratch {
public:
    Scratch();
    Scratch(const Scratch&) = delete;
    Scratch& operator=(const Scratch&) = delete;
    ~Scratch();

    [[nodiscard]] fs::path operator/(const fs::path& name) const { return folder_ / name; }
    void write(const fs::path& name, std::string_view bytes) const;
    [[nodiscard]] std::string read(const fs::path& name) const;
    [[nodiscard]] bool has(const fs::path& name) const { return fs::exists(folder_ / name); }
    [[nodiscard]] Texture texture(const fs::path& name) const;

    /// Runs a shell command in the folder, with the built `rampkit` first on the PATH.
    [[nodiscard]] Result run(const std::string& command) const;
    /// The same, but the test ends unless the command succeeds. Returns its output.
    std::string must(const std::string& command) const; // NOLINT(*-nodiscard)
    /// The same, but the command must exit with 2. Returns its error message.
    [[nodiscard]] std::string refusal(const std::string& command) const;

private:
    fs::path root_;
    fs::path folder_;
};

/// Bakes a preset's first variant in memory.
Texture baked(std::string_view yaml);
/// The message of the Error that `work` throws, or "no error".
std::string error_of(const std::function<void()>& work);

using Codes = std::array<int, 4>;
/// A texel as codes from 0 to `largest`.
Codes codes_at(const Texture& texture, int x, int y = 0, int largest = 255);

/// The sRGB curve from its standard, apart from the code under test.
double decode_srgb(double encoded);
double encode_srgb(double light);

/// The rows of a tab-separated file, keyed by its first line.
std::vector<std::map<std::string, std::string>> read_tsv(const fs::path& path);

/// Seeded, so that a failure repeats.
class Random {
public:
    explicit Random(unsigned seed) : engine_(seed) {}

    double uniform(double lowest = 0, double highest = 1) {
        return lowest + (highest - lowest) * (static_cast<double>(engine_()) / 4294967296.0);
    }
    int integer(int lowest, int highest) {
        return lowest + static_cast<int>(uniform(0, highest - lowest + 1));
    }
    std::string hex_color() { return fmt::format("#{:06x}", integer(0, 0xFFFFFF)); }

private:
    std::mt19937 engine_;
};

} // namespace rampkit::test
