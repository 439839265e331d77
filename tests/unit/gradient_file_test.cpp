#include "preset/gradient_file.hpp"

#include "base/limits.hpp"
#include "gradient/gradient.hpp"
#include "support/support.hpp"

namespace rampkit::test {
namespace {

GradientFile sample_file(const fs::path& name) {
    const std::vector<fs::path> files = gradient_samples();
    const auto sample = std::ranges::find(files, name, &fs::path::filename);
    return GradientFile(sample == files.end() ? name : *sample);
}

Gradient gradient_in(const fs::path& file, const std::string& name = "") {
    return Gradient(sample_file(file).pick(name.empty() ? Node() : Node::scalar(name, {})).spec);
}

Gradient gradient_from(std::string_view text, const std::string& file) {
    return Gradient(find_gradients(text, file).front().read().spec);
}

Codes shown_at(const Gradient& gradient, double position) {
    Codes codes{};
    std::ranges::transform(gradient.at(position), codes.begin(),
                           [](double value) { return static_cast<int>(std::lround(value * 255)); });
    return codes;
}

std::string refusal_of(std::string_view bytes, const std::string& file) {
    return error_of([&] { gradient_from(bytes, file); });
}

} // namespace

TEST_CASE("GIMP's blend functions follow its formulas") {
    const double m = 0.3;
    const auto bent = [&](double x) {
        return x <= m ? 0.5 * x / m : 0.5 + 0.5 * (x - m) / (1 - m);
    };
    const std::array<std::function<double(double)>, 6> weights{
        bent,
        [&](double x) { return std::pow(x, std::log(0.5) / std::log(m)); },
        [&](double x) { return (1 - std::cos(std::numbers::pi * bent(x))) / 2; },
        [&](double x) { return std::sqrt(1 - std::pow(1 - bent(x), 2)); },
        [&](double x) { return 1 - std::sqrt(1 - std::pow(bent(x), 2)); },
        [&](double x) { return x >= m ? 1.0 : 0.0; }};
    for (size_t blend = 0; blend < weights.size(); ++blend) {
        const Gradient gradient = gradient_from(
            fmt::format("GIMP Gradient\n1\n0 0.3 1 0 0 0 1 1 1 1 0 {} 0", blend), "a.ggr");
        ColorBlock block;
        gradient.fill(lane_indices() / 255, Encoding::srgb, block);
        for (size_t i = 0; i < lane_count; i += 15) {
            INFO("blend " << blend << " at " << i);
            const double x = static_cast<double>(i) / 255;
            CHECK(gradient.at(x)[0] == Approx(weights[blend](x)).margin(1e-9));
            CHECK(gradient.at(x)[3] == Approx(1 - weights[blend](x)).margin(1e-9));
            CHECK(block.rgb[0][i] == Approx(weights[blend](x)).margin(1e-3));
        }
    }
}

TEST_CASE("in GIMP, equal hues make a full turn, either way") {
    const auto turn = [](int way) {
        return gradient_from(fmt::format("GIMP Gradient\n1\n0 0.5 1 1 0 0 1 1 0 0 1 0 {}", way),
                             "a.ggr");
    };
    CHECK(shown_at(turn(1), 1.0 / 3) == Codes{0, 255, 0, 255});
    CHECK(shown_at(turn(2), 1.0 / 3) == Codes{0, 0, 255, 255});
}

TEST_CASE("a GIMP file may have a byte-order mark, CRLF, decimal commas and tool colours") {
    const Gradient gradient = gradient_from(
        "\xEF\xBB\xBFGIMP Gradient\r\nName: A\r\n\r\n1\r\n0 0,5 1,0 1 0 0 1 1 0 0 1 0 0 2 3\r\n",
        "A.GGR");
    CHECK(shown_at(gradient, 0.2) == Codes{51, 51, 51, 51});
}

TEST_CASE("Photoshop gradients match Photoshop's own pixels") {
    const fs::path folder = corpus() / "../reference/gradients";
    SKIP_UNLESS(fs::exists(folder / "two-stops.grd"), "the Photoshop files are absent");
    const auto rows = read_tsv(project_root() / "tests/reference/gradients/photoshop.tsv");
    REQUIRE(rows.size() == 38);
    for (const auto& row : rows) {
        const auto color = gradient_in(folder / row.at("file")).at(std::stod(row.at("t")));
        for (size_t i = 0; i < 3; ++i)
            CHECK(255 - 255 * (1 - color[i]) * color[3] * std::stod(row.at("layer_opacity")) ==
                  Approx(std::stod(row.at(std::string(1, "rgb"[i])))).margin(1.5));
    }
}

TEST_CASE("a Photoshop midpoint belongs to the stop on its right") {
    const Gradient gradient = gradient_in("dusk.grd", "Dusk \u00E9");
    CHECK(shown_at(gradient, 0.25) == Codes{102, 102, 0, 153});
    CHECK(shown_at(gradient, 0.625) == Codes{153, 153, 0, 255});
    CHECK_CONTAINS(error_of([] { gradient_in("dusk.grd", "static"); }),
                   "'Static' is a noise gradient");
    // Full smoothness: x / 2 + 3 x^2 / 2 - x^3.
    CHECK(shown_at(gradient_in("old.grd"), 0.25) == Codes{52, 0, 0, 51});
}

TEST_CASE("SVG stops follow the cascade, never go back, and are not premultiplied") {
    CHECK(shown_at(gradient_in("dusk.svg"), 0.3) == Codes{191, 64, 0, 102});
    CHECK(shown_at(gradient_in("dusk.svg"), 0.61) == Codes{0, 0, 255, 255});
    CHECK(gradient_in("dusk.svg", "use").at(0.4)[0] == Approx(encode_srgb(0.5)));
    CHECK_CONTAINS(error_of([] { gradient_in("dusk.svg", "loop"); }), "runs in a circle");
}

TEST_CASE("a style sheet's gradients are found by name, with their variables") {
    CHECK(sample_file("dusk.css").names() == std::vector<std::string_view>{"dusk", "veil"});
    CHECK(shown_at(gradient_in("dusk.css", "--dusk"), 0.14) == Codes{51, 33, 41, 255});
    CHECK(shown_at(gradient_in("dusk.css", ".veil"), 0.2) == Codes{0, 0, 255, 51});
    CHECK_CONTAINS(refusal_of("a {\n b: linear-gradient(var(--x), red) }", "a.css"),
                   "a.css:2:5: 'var(--x)' is not defined");
    CHECK_CONTAINS(
        refusal_of("a { --x: var(--x) var(--x); b: linear-gradient(var(--x), red) }", "a.css"),
        "refer to themselves");
}

TEST_CASE("Unity's colour and alpha keys are apart, and Fixed keys colour leftwards") {
    CHECK(sample_file("dusk.gradients").names() == std::vector<std::string_view>{"Dusk", "2"});
    CHECK(shown_at(gradient_in("dusk.gradients"), 0.1) == Codes{255, 0, 0, 102});
    CHECK(shown_at(gradient_in("dusk.gradients"), 0.36) == Codes{204, 0, 51, 235});
    CHECK(shown_at(gradient_in("dusk.gradients", "2"), 0.39) == Codes{255, 0, 0, 255});
    CHECK(shown_at(gradient_in("dusk.gradients", "2"), 0.41) == Codes{0, 0, 255, 255});
}

TEST_CASE("Godot's defaults, constant and cubic modes") {
    CHECK(shown_at(gradient_in("dusk.tres", "usual"), 0.2) == Codes{51, 51, 51, 255});
    CHECK(shown_at(gradient_in("dusk.tres", "2"), 0.49) == Codes{255, 0, 0, 255});
    const auto cubic = [](double p0, double p1, double p2, double p3, double x) {
        return p1 + 0.5 * x * (p2 - p0) + 0.5 * x * x * (2 * p0 - 5 * p1 + 4 * p2 - p3) +
               0.5 * x * x * x * (3 * p1 - 3 * p2 + p3 - p0);
    };
    CHECK(gradient_in("dusk.tres", "cubic").at(0.05)[0] == Approx(cubic(0.2, 0.2, 0.4, 1, 0.25)));
    CHECK(gradient_in("dusk.tres", "cubic").at(0.8)[0] == Approx(cubic(0.2, 0.4, 1, 1, 0.75)));
}

TEST_CASE("an engine's colours may be brighter than white") {
    const Gradient gradient = gradient_from(
        "[sub_resource type=\"Gradient\" id=1]\ncolors = PackedColorArray(0, 0, 0, 1, 3, 0, 0, 1)",
        "a.tscn");
    CHECK(gradient.at(0.5, Encoding::linear)[0] == Approx(decode_srgb(1.5)));
}

TEST_CASE("a palette is equal bands") {
    CHECK(shown_at(gradient_in("dusk.gpl"), 0.49) == Codes{255, 0, 0, 255});
    CHECK(shown_at(gradient_in("dusk.gpl"), 0.5) == Codes{0, 0, 255, 51});
    CHECK(shown_at(gradient_in("dusk.hex"), 0.5) == Codes{0, 0, 255, 255});
    CHECK(shown_at(gradient_in("dusk.ase"), 0.3) == Codes{119, 119, 119, 255});
    CHECK(shown_at(gradient_in("dusk.ase"), 0.6) == Codes{0, 204, 204, 255});
    CHECK(shown_at(gradient_in("dusk.ase"), 0.9) == Codes{102, 102, 102, 255});
}

TEST_CASE("every truncation of a gradient file is refused, or is a shorter valid file") {
    for (const fs::path& path : gradient_samples()) {
        const Buffer whole = read_file(path, limits::megabyte);
        const std::string extension = extension_of(path);
        const bool has_an_end = extension == ".grd" || extension == ".ase" || extension == ".svg";
        const size_t end = extension == ".svg" ? trim(whole.view()).size() : whole.size();
        for (size_t size = 0; size < end; ++size) {
            // A copy of the exact size lets a sanitizer see any read past it.
            const std::vector<char> cut(whole.view().begin(), whole.view().begin() + size);
            const auto error = attempt([&] {
                for (const GradientEntry& entry :
                     find_gradients({cut.data(), size}, "cut" + extension))
                    if (GradientSpec spec; !attempt([&] { spec = entry.read().spec; })) {
                        CHECK(std::isfinite(Gradient(spec).at(0.5)[0]));
                    }
            });
            INFO(path << " cut to " << size);
            CHECK((error ? error->place.file == "cut" + extension && !error->advice.empty()
                         : !has_an_end));
        }
    }
}

TEST_CASE("false counts and other formats are refused by name") {
    using namespace std::string_view_literals;
    CHECK_CONTAINS(refusal_of("GIMP Gradient\n2000000000\n", "a.ggr"), "limit of 65536 stops");
    CHECK_CONTAINS(refusal_of("GIMP Gradient\n2\n0 0.2 0.5 0 0 0 1 1 1 1 1 0 0\n", "a.ggr"),
                   "after 1 of its 2 segments");
    CHECK_CONTAINS(refusal_of("8BGR\0\5\0\0\0\20\xFF\xFF\xFF\xFF"sv, "a.grd"), "ends too early");
    CHECK_CONTAINS(refusal_of("ASEF\0\1\0\0\xFF\xFF\xFF\xFF\0\1\xFF\xFF\xFF\xFF"sv, "a.ase"),
                   "ends too early");
    CHECK_CONTAINS(refusal_of("\x10\0\0\0\xE0\xA5"sv, "a.ase"), "Aseprite sprite");
    CHECK_CONTAINS(refusal_of("\0\0\0\1"sv, "a.asset"), "Force Text");
    CHECK_CONTAINS(refusal_of("ff0000\n\nred\n", "a.hex"), "a.hex:3:1");
}

} // namespace rampkit::test
