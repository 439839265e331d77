#include "color/spaces.hpp"
#include "support/support.hpp"
#include "texture/compare.hpp"

#include <numeric>

namespace rampkit::test {
namespace {

using Levels = std::vector<int>;

Levels channel_row(const std::string& yaml, size_t channel = 0) {
    const Texture texture = baked(yaml);
    Levels levels;
    for (int x = 0; x < texture.width(); ++x)
        levels.push_back(codes_at(texture, x)[channel]);
    return levels;
}

/// The red codes of a gradient at `count` evenly spaced positions from 0 to 1.
Levels ramp_of(int count, const std::string& gradient, size_t channel = 0) {
    return channel_row(fmt::format("size: {}\ntexels: ends\ngradient: {}", count, gradient),
                       channel);
}

std::string preset_error(const std::string& yaml) {
    return error_of([&] { baked(yaml); });
}

Codes blended(const std::string& mode) {
    return codes_at(
        baked("layers: [{gradient: ['#3380cc']}, {gradient: ['#cc6633'], blend: " + mode + "}]"),
        0);
}

} // namespace

TEST_CASE("texels are evaluated where the preset says") {
    const std::string ramp = "size: 4\ngradient: [black, white]\n";
    CHECK(channel_row(ramp) == Levels{0, 96, 159, 255});
    CHECK(channel_row(ramp + "texels: centers") == Levels{32, 96, 159, 223});
    CHECK(channel_row(ramp + "texels: ends") == Levels{0, 85, 170, 255});
}

TEST_CASE("the default size follows the source") {
    CHECK(baked("gradient: [red]").size() == Size{256, 4});
    CHECK(baked("formula: u").size() == Size{256, 4});
    CHECK(baked("formula: v\nsize: 8").size() == Size{8, 8});
    CHECK(baked("rows: [[red], [blue], [lime]]\nsize: 8").size() == Size{8, 12});
    CHECK(baked("gradient: [red]\nsize: [3, 5]").size() == Size{3, 5});
}

TEST_CASE("any two-colour ramp is right to the last code at 8 and 16 bits") {
    Random random(5);
    for (int round = 0; round < 40; ++round) {
        const int from = random.integer(0, 255);
        const int to = random.integer(0, 255);
        const int width = random.integer(2, 700);
        const bool deep = round % 2 == 1;
        const bool linear = round % 4 >= 2;
        const Texture texture =
            baked(fmt::format("size: {}\ntexels: ends\ndepth: {}\ngradient: {{space: {}, stops: "
                              "[rgb({} 0 0), rgb({} 0 0)]}}",
                              width, deep ? 16 : 8, linear ? "linear" : "srgb", from, to));
        const int largest = deep ? 65535 : 255;
        for (int x = 0; x < width; ++x) {
            const double t = x / (width - 1.0);
            const double exact =
                linear
                    ? encode_srgb(std::lerp(decode_srgb(from / 255.0), decode_srgb(to / 255.0), t))
                    : std::lerp(from, to, t) / 255;
            REQUIRE(std::abs(codes_at(texture, x, 0, largest)[0] - exact * largest) <=
                    (deep ? 0.505 : 0.5001));
        }
    }
}

TEST_CASE("each ease follows its formula") {
    const auto eased = [](const std::string& ease) {
        return ramp_of(5, "{stops: [black, white], ease: '" + ease + "'}");
    };
    CHECK(eased("smooth") == Levels{0, 40, 128, 215, 255});
    CHECK(eased("step") == Levels{0, 0, 255, 255, 255});
    CHECK(eased("steps(4)") == Levels{0, 85, 170, 255, 255});
    CHECK(eased("spline") == Levels{0, 64, 128, 191, 255});
    // CSS's `ease`, whose values at these points are 0.4085, 0.8024 and 0.9605.
    CHECK(eased("cubic-bezier(0.25, 0.1, 0.25, 1)") == Levels{0, 104, 205, 245, 255});
    CHECK(ramp_of(5, "[{color: black, midpoint: 0.25}, white]") == Levels{0, 128, 180, 221, 255});
}

TEST_CASE("a spline never overshoots its stops") {
    Random random(6);
    for (int round = 0; round < 30; ++round) {
        std::string stops;
        Levels values;
        for (int i = 0; i < 5; ++i)
            stops += fmt::format("{{at: {}, color: rgb({} 0 0)}},", i * i / 16.0,
                                 values.emplace_back(random.integer(0, 255)));
        const Levels levels = ramp_of(257, "{ease: spline, stops: [" + stops + "]}");
        for (size_t i = 0; i < 4; ++i) {
            const std::span<const int> part(&levels[16 * i * i], 16 * (2 * i + 1) + 1);
            REQUIRE(part.front() == values[i]);
            REQUIRE((std::ranges::is_sorted(part) || std::ranges::is_sorted(part, std::greater{})));
        }
    }
}

TEST_CASE("stops are sorted, the later of two holds, and the ends hold") {
    CHECK(ramp_of(5, "[{at: 75%, color: white}, {at: 0.25, color: black}]") ==
          Levels{0, 0, 128, 255, 255});
    CHECK(ramp_of(3, "[{at: 0.5, color: black}, {at: 0.5, color: white}]") == Levels{0, 255, 255});
}

TEST_CASE("an angle is placed through the model") {
    const std::string edge =
        "size: 8\ngradient: [{at: 60deg, color: black}, {at: 60deg, color: white}]\n";
    CHECK(channel_row(edge) == Levels{0, 0, 0, 0, 0, 0, 255, 255});
    CHECK(channel_row(edge + "model: lambert-ramp") == Levels{0, 0, 0, 0, 255, 255, 255, 255});
    CHECK(channel_row(edge + "model: fake-brdf-clamped\nspan: reachable") ==
          Levels{0, 0, 0, 0, 0, 0, 255, 255});
    CHECK_CONTAINS(preset_error(edge + "model: matcap"), "p.yaml:2:17: '60deg' has no place");
}

TEST_CASE("blur turns an edge into a smoothstep of that width and leaves a line straight") {
    CHECK(ramp_of(9, "[{color: black, ease: step}, {at: 0.5, color: white, blur: 0.5}]") ==
          Levels{0, 0, 0, 40, 128, 215, 255, 255, 255});
    CHECK(ramp_of(9, "[black, {color: '#646464', blur: 0.6}, '#c8c8c8']") ==
          Levels{0, 25, 50, 75, 100, 125, 150, 175, 200});
}

TEST_CASE("each space mixes as its formula says") {
    const auto middle = [](const std::string& keys) {
        return codes_at(baked("size: 3\ngradient: {" + keys + "}"), 1);
    };
    CHECK(middle("stops: [black, white], space: linear")[0] == 188);
    CHECK(middle("stops: [black, white], space: oklab")[0] == 99); // 0.5 cubed, encoded
    CHECK(middle("stops: [black, white], space: lab")[0] == 119);  // L* = 50
    CHECK(middle("stops: [red, blue], space: hsv") == Codes{255, 0, 255, 255});
    CHECK(middle("stops: [red, blue], space: hsl, hue: longer") == Codes{0, 255, 0, 255});
    CHECK(middle("stops: [white, blue], space: hsv") == Codes{128, 128, 255, 255});
}

TEST_CASE("alpha is straight, except in CSS strings") {
    CHECK(ramp_of(3, "[red, transparent]") == Levels{255, 128, 0});
    CHECK(ramp_of(3, "'linear-gradient(red, transparent)'")[1] == 255);
    CHECK(ramp_of(3, "{stops: [red], alpha_stops: [{at: 0, alpha: 0}, {at: 0.5, alpha: 80%}]}",
                  3) == Levels{0, 204, 204});
}

TEST_CASE("a gradient along an expression agrees with the same one along u") {
    Random random(7);
    for (const std::string_view space : names_in(space_names))
        for (const int count : {3, 40}) {
            std::string stops;
            for (int i = 0; i < count; ++i)
                stops += fmt::format("{{color: '{}', blur: 0.02, ease: {}}},", random.hex_color(),
                                     i % 3 == 0 ? "step" : "spline");
            const std::string keys = fmt::format(
                "depth: 16\nsize: 301\ngradient: {{space: {}, stops: [{}], along: ", space, stops);
            INFO(keys);
            CHECK(texel_difference(baked(keys + "u}"), baked(keys + "u + 0}")).most_codes < 0.05);
        }
}

TEST_CASE("light above 1 needs a float file or clip") {
    const std::string glow = "gradient: [{color: '#ff8000', intensity: 2}]\n";
    CHECK_CONTAINS(preset_error(glow), "depth: half");
    CHECK_CONTAINS(preset_error("formula: 2 + 5 * u * (1 - v)"),
                   "reaches 7 at column 255, row 255");
    CHECK(codes_at(baked(glow + "clip: true"), 0) == Codes{255, 176, 0, 255});
    CHECK(baked(glow + "depth: half").texel(0, 0)[0] == 2);
    CHECK(baked(glow + "depth: float").texel(0, 0)[1] == Approx(2 * decode_srgb(128 / 255.0)));
    CHECK_CONTAINS(preset_error("formula: 1e6\ndepth: half"), "depth: float");
}

TEST_CASE("the encoding decides what is stored") {
    CHECK(channel_row("size: 1\ngradient: ['#808080']\nencoding: linear") == Levels{55});
    CHECK(channel_row("size: 1\nformula: 0.5") == Levels{188});
    CHECK(channel_row("size: 1\nformula: 0.5\nencoding: data") == Levels{128});
    CHECK(channel_row("size: 1\nformula: '#808080'\nmodel: lightwarp") == Levels{128});
    CHECK(channel_row("size: 1\nformula: -1") == Levels{0});
}

TEST_CASE("NaN and infinity from a formula are errors with their place") {
    CHECK_CONTAINS(preset_error("size: 4\nformula: saturate(sqrt(0.5 - u))"),
                   "p.yaml:2:10: the formula gives NaN (not a number) at u = 0.625");
    CHECK_CONTAINS(preset_error("formula: 1 / u\ndepth: float"), "infinity at u = 0");
}

TEST_CASE("a grid is bilinear and v runs up") {
    const Texture texture = baked("size: 301x7\ntexels: ends\ngrid: [[red, white], [black, blue]]");
    for (int y = 0; y < 7; ++y)
        for (int x = 0; x < 301; ++x) {
            const double u = x / 300.0;
            const double v = 1 - y / 6.0;
            const Codes codes = codes_at(texture, x, y);
            REQUIRE(codes[0] == Approx(255 * v).margin(0.501));
            REQUIRE(codes[1] == Approx(255 * u * v).margin(0.501));
            REQUIRE(codes[2] == Approx(255 * u).margin(0.501));
        }
    CHECK(codes_at(baked("formula: v\nsize: 2"), 0, 0)[0] == 255);
}

TEST_CASE("a reachable span covers just what the model reads") {
    CHECK(channel_row("size: 5\ntexels: ends\nmodel: fake-brdf-clamped\nspan: reachable\ngradient: "
                      "[black, white]") == Levels{0, 0, 0, 128, 255});
}

TEST_CASE("rows are equal bands from the top") {
    const Texture texture = baked("rows: [{gradient: [red]}, {formula: v}]\nsize: 2x4");
    CHECK(codes_at(texture, 0, 1) == Codes{255, 0, 0, 255});
    CHECK(codes_at(texture, 0, 2) == Codes{255, 255, 255, 255});
    CHECK(codes_at(texture, 0, 3) == Codes{0, 0, 0, 255});
    CHECK_CONTAINS(preset_error("rows: [[red], [blue]]\nsize: 4x5"), "multiple of 2");
}

TEST_CASE("layers blend as CSS Compositing says") {
    // Worked out from the specification for (51, 128, 204) under (204, 102, 51).
    CHECK(blended("multiply") == Codes{41, 51, 41, 255});
    CHECK(blended("screen") == Codes{214, 179, 214, 255});
    CHECK(blended("overlay") == Codes{82, 103, 173, 255});
    CHECK(blended("hard-light") == Codes{173, 102, 82, 255});
    CHECK(blended("soft-light") == Codes{89, 115, 180, 255});
    CHECK(blended("color-dodge") == Codes{255, 213, 255, 255});
    CHECK(blended("color-burn") == Codes{0, 0, 0, 255});
    CHECK(blended("darken") == Codes{51, 102, 51, 255});
    CHECK(blended("lighten") == Codes{204, 128, 204, 255});
    CHECK(blended("difference") == Codes{153, 26, 153, 255});
    CHECK(blended("exclusion") == Codes{173, 128, 173, 255});
    CHECK(blended("add") == Codes{255, 230, 255, 255});
    CHECK(blended("hue") == Codes{190, 88, 37, 255});
    CHECK(blended("color") == Codes{190, 88, 37, 255});
    CHECK(blended("saturation") == Codes{51, 128, 204, 255});
    CHECK(blended("luminosity") == Codes{65, 142, 218, 255});
    CHECK(channel_row("size: 3\nlayers: [[black], {gradient: [white], opacity: 50%, mask: u}]") ==
          Levels{0, 64, 128});
}

TEST_CASE("channels come from their own sources") {
    const Texture texture =
        baked("size: 3\nchannels: {rgb: ['#102030'], g: [black, white], a: {formula: u}}");
    CHECK(codes_at(texture, 0) == Codes{16, 0, 48, 0});
    CHECK(codes_at(texture, 1) == Codes{16, 128, 48, 128});
}

TEST_CASE("dither keeps the mean and leaves exact codes alone") {
    const Levels levels = channel_row("gradient: [rgb(100.25 7 0)]\ndither: true");
    CHECK(std::accumulate(levels.begin(), levels.end(), 0.0) / 256 == Approx(100.25).margin(0.02));
    CHECK(channel_row("gradient: [rgb(100.25 7 0)]\ndither: true", 1) == Levels(256, 7));
}

TEST_CASE("a variable is a value, or one term of a formula") {
    CHECK(
        channel_row("vars: {n: 2, stops: [black, $top], top: gray}\nsize: $n\ngradient: $stops") ==
        Levels{0, 128});
    CHECK(channel_row("vars: {k: 0.25 + 0.25}\nsize: 1\nencoding: data\nformula: 0.4 * $k") ==
          Levels{51});
    CHECK_CONTAINS(preset_error("vars: {shade: red}\ngradient: [$shad]"), "did you mean 'shade'?");
    CHECK_CONTAINS(preset_error("vars: {a: $b, b: $a}\ngradient: [$a]"), "cycle");
    CHECK_CONTAINS(
        preset_error("vars: {shade: red}\nvariants: {x: {shad: blue}}\ngradient: [$shade]"),
        "did you mean 'shade'?");
}

} // namespace rampkit::test
