// The tables against reference values, against slow integrals that share no code with them, and
// against physics.

#include "support/support.hpp"
#include "tables/terms.hpp"
#include "texture/compare.hpp"

#include <complex>

namespace rampkit::test {
namespace {
namespace slow {

constexpr double pi = std::numbers::pi;
using Function = std::function<double(double)>;
using Channels = std::vector<double>;

/// Tanh-sinh quadrature on equal panels, which takes roots and kinks at their ends in its stride.
double integral(double from, double to, int panels, const Function& function) {
    static const auto rule = [] {
        std::vector<std::pair<double, double>> nodes;
        for (int i = -14; i <= 14; ++i) {
            const double inner = pi / 2 * sinh(i / 5.0);
            nodes.emplace_back((1 + tanh(inner)) / 2,
                               pi / 20 * cosh(i / 5.0) / pow(cosh(inner), 2));
        }
        return nodes;
    }();
    const double width = (to - from) / panels;
    double sum = 0;
    for (int panel = 0; panel < panels && width > 0; ++panel)
        for (const auto& [at, weight] : rule)
            sum += weight * width * function(from + (panel + at) * width);
    return sum;
}

/// The integral of D(tan of H's tilt) rest(N.L, V.H) N.L over the light, by H's polar angles.
double albedo(double mu, double alpha, const Function& distribution,
              const std::function<double(double, double)>& rest) {
    const double sine = sqrt(1 - mu * mu);
    const auto ring = [&](double log_tangent) {
        const double tangent = exp(log_tangent);
        const double c = 1 / sqrt(1 + tangent * tangent);
        const double s = tangent * c;
        const double limit = acos(clamp((mu / (2 * c) - mu * c) / (sine * s + 1e-300), -1, 1));
        return distribution(tangent) * s * s * c * 2 * integral(0, limit, 1, [&](double azimuth) {
                   const double vdoth = sine * s * cos(azimuth) + mu * c;
                   const double ndotl = max(2 * vdoth * c - mu, 0);
                   return rest(ndotl, vdoth) * ndotl * 4 * vdoth;
               });
    };
    const double edge = log(mu / (1 + sine));
    return integral(min(log(alpha), edge) - 8, edge, 8, ring) + integral(edge, -edge, 12, ring);
}

/// Scale and bias.
Channels dfg(double mu, double roughness, bool schlick) {
    const double alpha = roughness * roughness;
    const auto ggx = [&](double t) {
        return pow(alpha * (1 + t * t) / (alpha * alpha + t * t), 2) / pi;
    };
    const auto q = [&](double c) { return sqrt(alpha * alpha + (1 - alpha * alpha) * c * c); };
    const auto g = [&](double c) { return c * (1 - alpha / 2) + alpha / 2; };
    const auto seen = [&](double ndotl, double /*vdoth*/) {
        return schlick ? 0.25 / (g(mu) * g(ndotl)) : 0.5 / (ndotl * q(mu) + mu * q(ndotl));
    };
    const double bias = albedo(mu, alpha, ggx, [&](double ndotl, double vdoth) {
        return seen(ndotl, vdoth) * pow(1 - vdoth, 5);
    });
    return {albedo(mu, alpha, ggx, seen) - bias, bias};
}

double sheen(double mu, double roughness) {
    const double alpha = roughness * roughness;
    return albedo(
        mu, 1,
        [&](double t) {
            return (2 + 1 / alpha) * exp(-log1p(1 / (t * t)) / (2 * alpha)) / (2 * pi);
        },
        [&](double ndotl, double) { return 0.25 / (ndotl + mu - ndotl * mu); });
}

Channels skin(double u, double curvature) {
    const Channels variances{0.0064, 0.0484, 0.187, 0.567, 1.99, 7.41};
    const std::vector<Channels> shares{{0.233, 0.1, 0.118, 0.113, 0.358, 0.078},
                                       {0.455, 0.336, 0.198, 0.007, 0.004, 0},
                                       {0.649, 0.344, 0, 0.007, 0, 0}};
    const double theta = acos(2 * u - 1);
    Channels lit(3);
    Channels total(3);
    for (size_t i = 0; i < variances.size(); ++i) {
        const double reach = min(pi, 12 * sqrt(variances[i]) * curvature);
        const auto profile = [&](double x) {
            return exp(-pow(2 * sin(x / 2) / curvature, 2) / (2 * variances[i])) /
                   sqrt(variances[i]);
        };
        const double whole = integral(-reach, reach, 8, profile);
        const double received = integral(
            -reach, reach, 60, [&](double x) { return max(0, cos(theta + x)) * profile(x); });
        for (size_t channel = 0; channel < 3; ++channel) {
            lit[channel] += shares[channel][i] * received;
            total[channel] += shares[channel][i] * whole;
        }
    }
    return {lit[0] / total[0], lit[1] / total[1], lit[2] / total[2]};
}

/// Green alone, from the complex amplitudes of the two faces.
double film_green(double cosine, double thickness, const std::array<double, 3>& n) {
    std::array<double, 3> c{};
    for (size_t i = 0; i < 3; ++i)
        c[i] = sqrt(1 - pow(n[0] / n[i], 2) * (1 - cosine * cosine));
    const auto green = [](double nm) {
        const auto lobe = [&](double height, double peak, double below, double above) {
            return height * exp(-0.5 * pow((nm - peak) * (nm < peak ? below : above), 2));
        };
        return -0.969266 * (lobe(0.362, 442, 0.0624, 0.0374) + lobe(1.056, 599.8, 0.0264, 0.0323) +
                            lobe(-0.065, 501.1, 0.049, 0.0382)) +
               1.8760108 *
                   (lobe(0.821, 568.8, 0.0213, 0.0247) + lobe(0.286, 530.9, 0.0613, 0.0322)) +
               0.041556 * (lobe(1.217, 437, 0.0845, 0.0278) + lobe(0.681, 459, 0.0385, 0.0725));
    };
    const auto reflected = [&](double nm) {
        const std::complex<double> delay = std::polar(1.0, 4 * pi * n[1] * c[1] * thickness / nm);
        const auto face = [](double a, double b) { return (a - b) / (a + b); };
        const auto both = [&](double a, double b) {
            return std::norm((a + b * delay) / (1.0 + a * b * delay));
        };
        return green(nm) / 2 *
               (both(face(n[0] * c[0], n[1] * c[1]), face(n[1] * c[1], n[2] * c[2])) +
                both(face(n[1] * c[0], n[0] * c[1]), face(n[2] * c[1], n[1] * c[2])));
    };
    return integral(380, 780, 150, reflected) / integral(380, 780, 40, green);
}

} // namespace slow

Texture float_table(std::string_view table, std::string_view more = "") {
    return baked(fmt::format("table: {}\ndepth: float\n{}", table, more));
}

/// Half of the texels lie within a few of an edge, where the tables are sharpest.
void check_against(std::string_view table, Size size,
                   const std::function<slow::Channels(double, double)>& truth,
                   size_t first_channel = 0) {
    const Texture texture = float_table(table, fmt::format("size: {}x{}", size.width, size.height));
    Random random(static_cast<unsigned>(size.width));
    for (int trial = 0; trial < 24; ++trial) {
        const auto pick = [&](int count, int way) {
            const auto near_edge = static_cast<int>(pow(count, random.uniform())) - 1;
            return trial == 0 ? 0
                   : way == 0 ? random.integer(0, count - 1)
                   : way == 1 ? count - 1 - near_edge
                              : near_edge;
        };
        const int x = pick(size.width, trial % 4);
        const int y = pick(size.height, trial % 3 * 2);
        const slow::Channels expected = truth((x + 0.5) / size.width, (y + 0.5) / size.height);
        INFO(table << " " << size.width << "x" << size.height << " at " << x << ", " << y);
        for (size_t i = 0; i < expected.size(); ++i)
            CHECK(texture.texel(x, size.height - 1 - y)[first_channel + i] ==
                  Approx(expected[i]).margin(1e-4 * max(1, expected[i])).epsilon(0));
    }
}

} // namespace

TEST_CASE("every table is within 1e-4 of its reference values") {
    const std::string name = GENERATE("dfg", "dfg-multiscatter", "dfg-schlick", "energy", "sheen",
                                      "skin", "beckmann", "thin-film");
    const Texture texture = float_table(name);
    REQUIRE(texture.size() == Size{128, 128});
    const auto rows = read_tsv(project_root() / "tests/reference/brdf" / (name + ".tsv"));
    REQUIRE(rows.size() == 100);
    for (const auto& row : rows) {
        INFO(name << " at " << row.at("x") << ", " << row.at("y"));
        const auto texel = texture.texel(std::stoi(row.at("x")), 127 - std::stoi(row.at("y")));
        for (size_t i = 0; i < 3 && row.contains({"rgb"[i]}); ++i) {
            const double expected = std::stod(row.at({"rgb"[i]}));
            CHECK(texel[i] == Approx(expected).margin(1e-4 * max(1, expected)).epsilon(0));
        }
    }
}

TEST_CASE("tables of other sizes are within 1e-4 of slow integrals") {
    const Size size =
        GENERATE(Size{7, 3}, Size{300, 290}, Size{1200, 61}, Size{90, 16384}, Size{16384, 12});
    check_against("dfg", size, [](double u, double v) { return slow::dfg(u, v, false); });
    check_against("dfg-schlick", size, [](double u, double v) { return slow::dfg(u, v, true); });
    check_against("sheen", size,
                  [](double u, double v) { return slow::Channels{slow::sheen(u, v)}; });
    check_against("skin", size, slow::skin);
    check_against("beckmann", size, [](double c, double m) {
        return slow::Channels{0.5 * exp((c * c - 1) / (10 * c * c * m * m)) * pow(m * c * c, -0.2)};
    });
}

TEST_CASE("parameters change a table as its formula says") {
    const Size size{70, 70};
    for (const double most : {0.05, 10.0})
        check_against(fmt::format("{{name: skin, max_curvature: {}}}", most), size,
                      [&](double u, double v) { return slow::skin(u, v * most); });
    for (const std::array<double, 4>& film : std::vector<std::array<double, 4>>{
             {1, 1.33, 1, 400}, {1, 2.4, 1.5, 3000}, {1.33, 1.4, 4, 1500}})
        check_against(
            fmt::format("{{name: thin-film, outside_ior: {}, film_ior: {}, base_ior: {}, "
                        "max_thickness: {}}}",
                        film[0], film[1], film[2], film[3]),
            size,
            [&](double u, double v) {
                return slow::Channels{
                    slow::film_green(u, v * film[3], {film[0], film[1], film[2]})};
            },
            1);
}

TEST_CASE("texels at the very ends hold the tables' limits") {
    const std::string ends = "size: 65\ntexels: ends";
    const Texture ggx = float_table("dfg-multiscatter", ends);
    CHECK(ggx.texel(64, 0)[1] == Approx(1 - log(2)).margin(1e-4));
    CHECK(ggx.texel(32, 64)[0] == Approx(1.0 / 32).margin(1e-4));
    CHECK(ggx.texel(0, 64)[1] == 1);
    CHECK(ggx.texel(0, 32)[0] == Approx(slow::dfg(1e-7, 0.5, false)[1]).margin(1e-4));
    CHECK(float_table("energy", ends).texel(9, 0)[1] == Approx(0.409137).margin(1e-4));
    CHECK(float_table("sheen", ends).texel(0, 32)[0] ==
          Approx(slow::sheen(1e-7, 0.5)).epsilon(1e-4));
    CHECK(float_table("sheen", ends).texel(64, 0)[0] == Approx(slow::sheen(1, 1)).margin(1e-4));
    CHECK(float_table("skin", ends).texel(48, 64)[0] == Approx(0.5).margin(1e-4));
    CHECK(float_table("thin-film", ends).texel(64, 64)[2] == Approx(0.04).margin(1e-4));
    CHECK(float_table("beckmann", ends).texel(64, 0)[0] == Approx(0.5).margin(1e-4));
}

TEST_CASE("each distribution's projected area is 1") {
    const double alpha = GENERATE(0.02, 0.3, 1.0);
    const auto area = [](const slow::Function& distribution) {
        return 2 * slow::pi *
               slow::integral(0, 1, 400, [&](double c) { return distribution(c) * c; });
    };
    CHECK(area([&](double c) {
              return ggx_slope_density((1 / (c * c) - 1) / (alpha * alpha)) / pow(alpha * c * c, 2);
          }) == Approx(1).margin(1e-5));
    CHECK(area([&](double c) { return charlie_distribution(c, alpha); }) == Approx(1).margin(1e-5));
    CHECK(area([&](double c) { return exp(log_beckmann(c * c, 1 - c * c, alpha)) / slow::pi; }) ==
          Approx(1).margin(1e-5));
}

TEST_CASE("light and view can change places") {
    // The distributions and Fresnel depend on the half vector alone, which both share.
    Random random(11);
    for (int trial = 0; trial < 200; ++trial) {
        const double a = random.uniform();
        const double b = random.uniform();
        const double alpha = random.uniform();
        CHECK(smith_visibility(a, b, alpha) == Approx(smith_visibility(b, a, alpha)));
        CHECK(schlick_visibility(a, b, alpha) == Approx(schlick_visibility(b, a, alpha)));
        CHECK(neubelt_visibility(a, b) == Approx(neubelt_visibility(b, a)));
    }
}

TEST_CASE("no table reflects more light than it receives") {
    const std::string name = GENERATE("dfg", "dfg-schlick", "energy", "skin", "thin-film");
    const Texture texture = float_table(name, "size: 200");
    float most = 0;
    for (int y = 0; y < 200; ++y)
        for (int x = 0; x < 200; ++x) {
            const auto [r, g, b, a] = texture.texel(x, y);
            most = std::max(most, name.starts_with("dfg") ? r + g : std::max({r, g, b}));
        }
    CHECK(most <= 1 + 1e-7);
    CHECK(most > 0.95);
}

TEST_CASE("GGX with the Kulla-Conty lobe passes the white furnace") {
    constexpr int width = 1024;
    const Texture energy = float_table("energy", "size: 1024x40");
    for (int y = 0; y < 30; y += 3) {
        const double view_albedo = energy.texel(100 + 30 * y, y)[0];
        double lobe = 0;
        for (int x = 0; x < width; ++x) {
            const auto [albedo, average, b, a] = energy.texel(x, y);
            lobe +=
                (1 - view_albedo) * (1 - albedo) / (1 - average) * 2 * (x + 0.5) / width / width;
        }
        CHECK(view_albedo < 0.999);
        CHECK(view_albedo + lobe == Approx(1).margin(1e-4));
    }
}

TEST_CASE("layouts turn a table and order its channels") {
    const Texture plain = float_table("dfg", "size: 40x300");
    const Texture cloth = float_table("sheen", "size: 40x300");
    const auto laid_out = [](std::string_view layout, std::string_view size = "size: 40x300") {
        return float_table(fmt::format("{{name: dfg, {}}}", layout), size);
    };
    const auto [scale, bias, blue, alpha] = plain.texel(3, 250);
    const auto check = [](const std::array<float, 4>& texel, const std::array<float, 3>& expected) {
        for (size_t i = 0; i < 3; ++i)
            CHECK(texel[i] == Approx(expected[i]).margin(1e-5));
    };
    check(laid_out("layout: filament").texel(3, 250), {bias, scale + bias, cloth.texel(3, 250)[0]});
    check(laid_out("layout: babylon").texel(3, 49), {bias, scale + bias, 0});
    check(laid_out("layout: gltf").texel(3, 49), {scale, bias, 0});
    check(laid_out("layout: unreal").texel(3, 49), {scale, bias, 0});
    check(laid_out("layout: unreal, flip: false").texel(3, 250), {scale, bias, 0});
    check(laid_out("layout: threejs", "size: 300x40").texel(49, 36), {scale, bias, 0});
    check(float_table("{name: sheen, transpose: true}", "size: 300x40").texel(49, 36),
          {cloth.texel(3, 250)[0], cloth.texel(3, 250)[0], cloth.texel(3, 250)[0]});
}

TEST_CASE("a table's mistakes are named, with the range or the nearest word") {
    const auto message = [](std::string_view table) {
        return error_of([&] { baked(fmt::format("table: {}", table)); });
    };
    CHECK_CONTAINS(message("{name: skin, max_curvature: 0}"), "0.001 to 10");
    CHECK_CONTAINS(message("{name: thin-film, film_ior: 0.5}"), "1 to 4");
    CHECK_CONTAINS(message("{name: thin-film, outside_ior: 1.4}"), "1 to 1.3");
    CHECK_CONTAINS(message("{name: thin-film, max_thickness: 1e9}"), "1 to 5000");
    CHECK_CONTAINS(message("{name: dfg, film_ior: 2}"), "film_ior");
    CHECK_CONTAINS(message("{name: dfg, layout: three.js}"), "threejs");
    CHECK_CONTAINS(message("thinfilm"), "thin-film");
    CHECK_CONTAINS(message("sheen"), "depth: half");
}

TEST_CASE("tables bake as data, as deep as each format allows, to the same bytes everywhere") {
    const Scratch scratch;
    scratch.must(
        "for f in png exr tga tif; do rampkit bake dfg -o dfg.$f; done; rampkit bake sheen");
    CHECK(scratch.texture("dfg.png").depth() == Depth::u16);
    CHECK(scratch.texture("dfg.tif").depth() == Depth::u16);
    CHECK(scratch.texture("dfg.tga").depth() == Depth::u8);
    CHECK(scratch.texture("dfg.exr").depth() == Depth::f32);
    CHECK(scratch.texture("sheen.exr").texel(0, 127)[0] == Approx(21.786).epsilon(1e-4));
    CHECK(read_picture(scratch / "dfg.png").encoding() == Encoding::data);
    CHECK(texel_difference(scratch.texture("dfg.png"), scratch.texture("dfg.exr")).most_codes <
          0.003);

    scratch.must("for n in 1 3; do rampkit bake energy skin-table --size 300 --threads $n -o $n/; "
                 "done; diff -r 1 3");
    const Texture best = float_table("{name: dfg, layout: filament}");
    for (const SimdTarget& target : simd_targets()) {
        use_simd_target(target.name);
        CHECK(same_pixels(float_table("{name: dfg, layout: filament}"), best));
    }
}

TEST_CASE("the furnace preview is grey without multiple scattering, and white with it") {
    const Scratch scratch;
    scratch.must("rampkit preview dfg --model furnace --size 64 --samples 1 -o furnace.png");
    const Texture ball = scratch.texture("furnace.png");
    // The top row is half a texel short of roughness 1.
    CHECK(decode_srgb(ball.texel(31, 31)[0]) == Approx(1 - log(2)).margin(0.01));
    for (int x = 32; x < 64; ++x)
        CHECK(codes_at(ball, x, 31) == Codes{255, 255, 255, 255});
}

} // namespace rampkit::test
