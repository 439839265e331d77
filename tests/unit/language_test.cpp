// The small languages: colours, YAML and expressions.

#include "base/yaml.hpp"
#include "color/css_color.hpp"
#include "expr/program.hpp"
#include "support/support.hpp"

namespace rampkit::test {
namespace {

std::string hex_of(std::string_view text) {
    return hex_text(parse_color(text, {}).color);
}

std::array<float, 4> value_of(std::string_view text) {
    return evaluate_constant(parse_expr(text, {"f", 1, 1}, {}));
}

std::string expr_error(const std::string& text) {
    return error_of([&] { value_of(text); });
}

std::string yaml_error(const std::string& text) {
    return error_of([&] { parse_yaml(text, "f"); });
}

/// A random expression in x, and its value by plain arithmetic.
std::pair<std::string, double> random_expr(Random& random, double x, int depth) {
    if (depth == 0) {
        const double constant = random.integer(0, 8) / 4.0;
        return random.integer(0, 1) == 0 ? std::pair{std::string("x"), x}
                                         : std::pair{fmt::format("{}", constant), constant};
    }
    const auto [a, p] = random_expr(random, x, depth - 1);
    const auto [b, q] = random_expr(random, x, random.integer(0, depth - 1));
    switch (random.integer(0, 6)) {
    case 0: return {fmt::format("({} + {})", a, b), p + q};
    case 1: return {fmt::format("({} - {})", a, b), p - q};
    case 2: return {fmt::format("{} * sin({})", a, b), p * std::sin(q)};
    case 3: return {fmt::format("min({}, {})", a, b), std::min(p, q)};
    case 4: return {fmt::format("mix({}, {}, 0.25)", a, b), 0.75 * p + 0.25 * q};
    case 5: return {fmt::format("pow(cos({}), 3)", a), std::pow(std::cos(p), 3)};
    default: return {fmt::format("-abs({})", a), -std::abs(p)};
    }
}

} // namespace

TEST_CASE("every colour syntax can spell red") {
    for (const char* red :
         {"#f00", "#FF0000", "ff0000", "#f00f", "RED", "rgb(255, 0, 0)", "rgb(100% 0% 0% / 1)",
          "hsl(1turn 100% 50%)", "hwb(0 0% 0%)", "oklab(0.62796 0.22486 0.12585)",
          "oklch(62.796% 0.25768 29.234)", "lab(54.29 80.80 69.89)", "lch(54.29 106.84 40.86deg)",
          "color(xyz 0.41239 0.21264 0.01933)", "color(display-p3 0.91749 0.20029 0.13856)",
          "color(a98-rgb 0.85859 0 0)", "color(rec2020 0.79198 0.23098 0.07376)",
          "color(prophoto-rgb 0.70225 0.27572 0.10355)", "rgb(300 none -5)"}) {
        INFO(red);
        CHECK(hex_of(red) == "#ff0000");
    }
    CHECK(hex_of("001122") == "#001122");
    CHECK(hex_of("rgba(0, 0, 255, 50%)") == "#0000ff80");
    CHECK(hex_of("oklch(0.7 0.35 150)") == "#00d100"); // clipped per channel, as Chromium does
    for (const char* bad :
         {"", "#12", "#ggg", "rgb(1 2)", "rgb(1 2 3 4)", "rgb(1px 2 3)", "color(lab 1 2 3)"})
        CHECK_FALSE(try_parse_color(bad));
}

TEST_CASE("a colour survives a trip through every space") {
    Random random(3);
    for (int round = 0; round < 200; ++round) {
        const Color color{Space::srgb, {random.uniform(), random.uniform(), random.uniform()}};
        for (int space = 0; space <= static_cast<int>(Space::xyz_d65); ++space) {
            const Vec3<double> back = color.in(static_cast<Space>(space)).srgb();
            for (size_t i = 0; i < 3; ++i)
                REQUIRE(back[i] == Approx(color.coordinates[i]).margin(1e-9));
        }
    }
}

TEST_CASE("a hex colour that YAML would drop is an error at its place") {
    CHECK_CONTAINS(yaml_error("a: 1\ncolor: #c98a4b"),
                   "f:2:8: YAML reads the colour #c98a4b as a comment");
    for (const char* text :
         {"a: {at: 0, color: #fff}", "a: [red, #00f,\n blue]", "a: [#fff, #000]", "a:\n  - #fff",
          "a: ramp * #f80", "a: linear-gradient(red, #00f 50%)", "a: [red,\n  #00f,\n  blue]"})
        CHECK_CONTAINS(yaml_error(text), "quotes");
    for (const char* text : {"a: '#fff' #000", "a: #add more\n  - 1", "a: \"x: #fff\"",
                             "# a: #fff\na: 1", "a: it's red #f00", "a: |\n  x * #f80\nb: 1"})
        CHECK(yaml_error(text) == "no error");
}

TEST_CASE("calls that YAML cuts at their commas are joined again") {
    const Node root =
        parse_yaml("a: [rgb(9, 9, 9), blue]\nb: {c: mix(u, pow(v, 2), u), at: 1}", "f");
    CHECK(root["a"].items().size() == 2);
    CHECK(root["a"].items()[0].text() == "rgb(9, 9, 9)");
    CHECK(root["b"]["c"].text() == "mix(u, pow(v, 2), u)");
    CHECK(root["b"]["at"].number() == 1);
}

TEST_CASE("other YAML pitfalls name their cause") {
    CHECK_CONTAINS(yaml_error("a: u > 1 ? 2 : 3"), "quotes");
    CHECK_CONTAINS(yaml_error("a: {b: u > 1 ? 2 : 3}"), "quotes");
    CHECK_CONTAINS(yaml_error("a:\n\t- 1"), "f:2:1: the line is indented with a tab");
    CHECK_CONTAINS(yaml_error("a: 1\na: 2"), "f:2:1: 'a' is given twice");
    CHECK_CONTAINS(yaml_error("a: 1\n---\na: 2"), "second YAML document");
    CHECK_CONTAINS(yaml_error("a: &x [*x]"), "cycle");
    CHECK(parse_yaml("a: 0,5", "f")["a"].number() == 0.5);
    CHECK_CONTAINS(error_of([] { parse_yaml("{at: 0,5}", "f").allow_keys({"at"}); }),
                   "decimal point");
}

TEST_CASE("the nearest word is the one with the fewest edits, if they are few") {
    const std::vector<std::string_view> words{"gradient", "grid", "rows", "rosybrown", "u"};
    CHECK(nearest_word("GRADEINT", words) == "gradient");
    CHECK(nearest_word("gird", words) == "grid");
    CHECK(nearest_word("rowsss", words) == "rows");
    CHECK(nearest_word("crimson", words) == std::nullopt);
    CHECK(nearest_word("v", words) == std::nullopt);
    CHECK(nearest_word(std::string(1000, 'u'), words) == std::nullopt);
    Random random(8);
    for (int round = 0; round < 200; ++round) {
        std::string typo = "gradient";
        for (int edit = 0; edit < 2; ++edit)
            typo.replace(static_cast<size_t>(random.integer(0, 6)),
                         static_cast<size_t>(random.integer(0, 1)),
                         static_cast<size_t>(random.integer(0, 1)), 'x');
        INFO(typo);
        CHECK(nearest_word(typo, std::span(words).first(1)) == "gradient");
    }
}

TEST_CASE("expressions follow GLSL") {
    CHECK(value_of("1 + 2 * 3 - 8 / 4 / 2")[0] == 6);
    CHECK(value_of("1 < 2 == 1 ? 2 >= 3 ? 4 : 5 : 6")[0] == 5);
    CHECK(value_of("step(0.5, 0.5) + (1 != 1)")[0] == 1);
    CHECK(value_of("smoothstep(1, 3, 1.5)")[0] == 0.15625F);
    CHECK(value_of("fract(-0.25)")[0] == 0.75F);
    CHECK(value_of("clamp(5, -1, 2) + saturate(-3) + .5f")[0] == 2.5F);
    CHECK(value_of("acos(cos(pi / 3))")[0] == Approx(std::numbers::pi / 3));
    CHECK(value_of("rgb(1, 2, 3) * 2") == std::array<float, 4>{2, 4, 6, 1});
    CHECK(value_of("(rgb(1, 2, 3) + 1).g")[0] == 3);
    CHECK(value_of("#808080")[0] == Approx(decode_srgb(128 / 255.0)));
    CHECK(value_of("mix(#0000, #fff, 0.25).a")[0] == 0.25F);
}

TEST_CASE("a faulty expression is refused at its column") {
    CHECK_CONTAINS(expr_error("1 + smothstep(0, 1, 2)"),
                   "f:1:5: unknown function 'smothstep'\n  did you mean 'smoothstep'?");
    CHECK_CONTAINS(expr_error("mix(1, 2)"), "f:1:1: mix() takes 3 arguments, not 2");
    CHECK_CONTAINS(expr_error("(1 + 2"), "f:1:7: expected ')'");
    CHECK_CONTAINS(expr_error("2 ^ 3"), "pow(x, y)");
    CHECK_CONTAINS(expr_error("1 *"), "f:1:4");
    CHECK(expr_error(std::string(256, '(') + "1" + std::string(256, ')')) == "no error");
    CHECK_CONTAINS(expr_error(std::string(257, '(') + "1" + std::string(257, ')')), "256 levels");
    CHECK_CONTAINS(expr_error(std::string(100000, '-') + "1"), "256 levels");
}

TEST_CASE("compiled expressions agree with plain arithmetic") {
    Random random(4);
    const Scope scope{{"x", variable_expr("x", Type::scalar)}};
    for (int round = 0; round < 300; ++round) {
        const Lanes x(random.uniform(-1, 1));
        const auto [text, expected] = random_expr(random, x[0], 5);
        INFO(text);
        Lanes result;
        Program({parse_expr(text, {}, scope)}, {.inputs = {{"x", 0}}})
            .run(std::array{&x}, std::array{&result});
        REQUIRE(result[lane_count - 1] == Approx(expected).margin(2e-5));
    }
}

} // namespace rampkit::test
