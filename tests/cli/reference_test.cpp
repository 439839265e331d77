// Expected values from a real GPU and from Chromium.

#include "support/support.hpp"

namespace rampkit::test {
namespace {

std::string preview_command(const std::map<std::string, std::string>& row, const fs::path& folder) {
    std::string command = fmt::format(
        "rampkit preview {} --model {} --light {} --workflow {} --filter {} --wrap {} --size 256 "
        "--samples 1 -o out.png",
        row.at("texture") == "-" ? "" : quote(folder / row.at("texture")), row.at("model"),
        row.at("light"), row.at("workflow"), row.at("filter"), row.at("wrap"));
    for (const std::string_view setting : split(row.at("set"), ' '))
        if (setting != "-")
            command += " --set " + quote(setting);
    return command;
}

/// The share of the ball's pixels that agree within 1 code, or within `light_tolerance`.
double agreement(const Texture& ours, const Texture& gpu, double light_tolerance) {
    int inside = 0;
    int agreeing = 0;
    for (int y = 0; y < 256; ++y)
        for (int x = 0; x < 256; ++x) {
            if (std::pow((x + 0.5) / 128 - 1, 2) + std::pow((y + 0.5) / 128 - 1, 2) >= 0.98)
                continue;
            ++inside;
            agreeing +=
                std::ranges::equal(codes_at(ours, x, y), codes_at(gpu, x, y),
                                   [&](int a, int b) {
                                       return std::abs(a - b) <= 1 ||
                                              std::abs(decode_srgb(a / 255.0) -
                                                       decode_srgb(b / 255.0)) <= light_tolerance;
                                   })
                    ? 1
                    : 0;
        }
    return static_cast<double>(agreeing) / inside;
}

} // namespace

TEST_CASE("previews match the spheres that a GPU rendered") {
    const fs::path folder = project_root() / "tests/reference/spheres";
    const auto cases = read_tsv(folder / "cases.tsv");
    REQUIRE(cases.size() == 24);
    const Scratch scratch;
    for (const auto& row : cases) {
        INFO(row.at("picture"));
        scratch.must(preview_command(row, folder));
        const bool filtered_coarsely =
            std::string_view("10 11 14 17 23").find(row.at("picture").substr(0, 2)) !=
            std::string_view::npos;
        CHECK(agreement(scratch.texture("out.png"),
                        read_picture(folder / row.at("picture")).texture,
                        filtered_coarsely ? 0.016 : 0) >= 0.999);
    }
}

TEST_CASE("CSS gradients match what Chromium painted") {
    const auto rows = read_tsv(project_root() / "tests/reference/gradients/css.tsv");
    REQUIRE(rows.size() == size_t{42} * 17);
    const Scratch scratch;
    Texture texture;
    for (const auto& row : rows) {
        if (row.at("pixel") == "0") {
            scratch.must("rampkit bake " + quote(row.at("css")) +
                         " --texels centers --depth 16 -o css.png");
            texture = scratch.texture("css.png");
        }
        INFO(row.at("case") << " at " << row.at("pixel"));
        const auto ours = texture.texel(std::stoi(row.at("pixel")), 0);
        const double alpha = std::stod(row.at("a"));
        const double tolerance = std::stod(row.at("tolerance"));
        CHECK(ours[3] * 255 == Approx(alpha).margin(tolerance));
        for (size_t i = 0; i < 3; ++i)
            CHECK(ours[i] * ours[3] * 255 ==
                  Approx(std::stod(row.at({"rgb"[i]})) * alpha / 255).margin(tolerance));
    }
}

TEST_CASE("every picture in the corpus loads at its stated size and previews") {
    SKIP_UNLESS(is_folder(corpus()), "the corpus is absent")
    const Scratch scratch;
    std::string inputs;
    for (const auto& row : read_tsv(corpus() / "ramps/SOURCES.tsv")) {
        const fs::path file = corpus() / "ramps" / row.at("file");
        INFO(file);
        CHECK(read_picture(file).texture.size() ==
              Size{std::stoi(row.at("width")), std::stoi(row.at("height"))});
        inputs += " " + quote(file);
    }
    scratch.must("rampkit preview --sheet --size 32 -o sheet.png" + inputs);
}

TEST_CASE("colour under zero alpha survives reading and lights the sphere") {
    SKIP_UNLESS(is_folder(corpus()), "the corpus is absent")
    const fs::path file = corpus() / "ramps/poiyomi/T_Skin_SR.tga";
    CHECK(codes_at(read_picture(file).texture, 0) == Codes{209, 155, 155, 0});
    const Scratch scratch;
    scratch.must("rampkit preview " + quote(file) +
                 " --light 0,0,-1 --size 1 --samples 1 -o out.png");
    CHECK(codes_at(scratch.texture("out.png"), 0) == Codes{209, 155, 155, 255});
}

} // namespace rampkit::test
