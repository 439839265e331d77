#include "fit/ball_outline.hpp"
#include "support/support.hpp"

namespace rampkit::test {
namespace {

int codes_apart(const Codes& a, const Codes& b) {
    return std::max({std::abs(a[0] - b[0]), std::abs(a[1] - b[1]), std::abs(a[2] - b[2])});
}

/// The largest difference between two previews, within this share of the radius.
int spheres_apart(const Scratch& scratch, const std::string& first, const std::string& second,
                  const std::string& light, double radius = 1) {
    constexpr int size = 128;
    for (const auto& [input, name] : {std::pair{first, "a"}, {second, "b"}})
        scratch.must(fmt::format("rampkit preview {} --light={} --size {} --samples 1 -o {}.png",
                                 input, light, size, name));
    const Texture a = scratch.texture("a.png");
    const Texture b = scratch.texture("b.png");
    int most = 0;
    for (int y = 0; y < size; ++y)
        for (int x = 0; x < size; ++x)
            if (std::hypot(x + 0.5 - size / 2.0, y + 0.5 - size / 2.0) < radius * size / 2)
                most = std::max(most, codes_apart(codes_at(a, x, y), codes_at(b, x, y)));
    return most;
}

/// A ball worked out here from a ramp, as an artist would hand it in: off centre, on a backdrop.
struct KnownBall {
    std::vector<Vec3<double>> colors; ///< evenly spaced, in sRGB
    Vec3<double> light{};
    double radius = 0;
    std::optional<double> backdrop; ///< a grey; otherwise transparent
    double noise = 0;
    double softness = 1; ///< the pixels over which the outline fades

    explicit KnownBall(Random& random) : radius(random.uniform(90, 200)) {
        const int count = random.integer(2, 4);
        for (int i = 0; i < count; ++i) {
            const double level = 0.2 + 0.6 * i / (count - 1);
            colors.push_back({level + random.uniform(-0.15, 0.15),
                              level + random.uniform(-0.08, 0.08),
                              level + random.uniform(-0.15, 0.15)});
        }
        light = normalize<double>(
            {random.uniform(-1, 1), random.uniform(-1, 1), random.uniform(-0.2, 1)});
    }

    /// The Bezier curve of the colours, which is smooth.
    [[nodiscard]] double ramp(double u, size_t channel) const {
        std::array<double, 4> points{};
        for (size_t i = 0; i < colors.size(); ++i)
            points.at(i) = colors[i][channel];
        for (size_t count = colors.size() - 1; count > 0; --count)
            for (size_t i = 0; i < count; ++i)
                points[i] += (points[i + 1] - points[i]) * u;
        return points[0];
    }

    [[nodiscard]] Texture painted(Random& random) const {
        Texture picture({static_cast<int>(2 * radius) + 90, static_cast<int>(2 * radius) + 50},
                        Depth::u8, true);
        for (int row = 0; row < picture.height(); ++row)
            for (int column = 0; column < picture.width(); ++column) {
                const double x = (column + 0.5 - 60.3) / radius - 1;
                const double y = 1 - (row + 0.5 - 17.8) / radius;
                const double cover = saturate((1 - std::hypot(x, y)) * radius / softness + 0.5);
                const double u =
                    0.5 + 0.5 * dot(normalize<double>({x, y, std::sqrt(max(1 - x * x - y * y, 0))}),
                                    light);
                uint8_t* pixel = picture.row(row) + 4 * column;
                for (size_t i = 0; i < 3; ++i)
                    pixel[i] = static_cast<uint8_t>(std::lround(clamp(
                        255 * mix(backdrop.value_or(0), ramp(u, i), backdrop ? cover : 1) +
                            noise * 2 *
                                (random.uniform() + random.uniform() + random.uniform() - 1.5),
                        0, 255)));
                pixel[3] = static_cast<uint8_t>(std::lround(backdrop ? 255 : 255 * cover));
            }
        return picture;
    }

    /// The largest error of a recovered ramp, over the angles that the ball shows further than
    /// `margin` pixels from its outline.
    [[nodiscard]] double error_of_ramp(const Texture& found, double margin) const {
        const double tilt = std::acos(light[2]);
        const double reach = std::asin(1 - margin / radius);
        const double lowest = std::cos(min(tilt + reach, std::numbers::pi));
        const double highest = std::cos(max(tilt - reach, 0));
        double most = 0;
        for (int x = 0; x < 256; ++x) {
            const double ndotl = (x + 0.5) / 128 - 1;
            for (size_t i = 0; i < 3 && ndotl > lowest && ndotl < highest; ++i)
                most = max(most, std::abs(codes_at(found, x)[i] -
                                          std::round(255 * ramp((x + 0.5) / 256, i))));
        }
        return most;
    }

    [[nodiscard]] double degrees_from(std::string_view report) const {
        report.remove_prefix(report.find("light ") + 6);
        Vec3<double> found{};
        for (double& part : found) {
            part = take_number(report).value_or(0);
            report.remove_prefix(1);
        }
        return std::acos(min(dot(normalize(found), light), 1)) / degree;
    }
};

void check_recovery(const Scratch& scratch, const KnownBall& ball, const std::string& picture,
                    double codes, double margin) {
    const std::string report = scratch.must("rampkit import --sphere " + picture +
                                            " -o found.yaml && rampkit bake found.yaml");
    INFO(report << scratch.read("found.yaml") << "radius " << ball.radius << ", backdrop "
                << ball.backdrop.value_or(-1));
    CHECK(ball.degrees_from(report) < 3);
    CHECK(ball.error_of_ramp(scratch.texture("found.png"), margin) <= codes);
}

} // namespace

TEST_CASE("a ball gives back its ramp and its light") {
    Random random(11);
    const Scratch scratch;
    for (size_t trial = 0; trial < 24; ++trial) {
        KnownBall ball(random);
        ball.backdrop =
            std::array<std::optional<double>, 4>{std::nullopt, 0.0, 1.0, 0.5}.at(trial % 4);
        write_picture(scratch / "ball.png", ball.painted(random), {"painting"}, true);
        check_recovery(scratch, ball, "ball.png", 2, 0);
    }
}

TEST_CASE("a noisy JPEG of a ball gives back its ramp") {
    SKIP_UNLESS(has_program("convert"), "ImageMagick is absent");
    Random random(12);
    const Scratch scratch;
    for (size_t trial = 0; trial < 24; ++trial) {
        KnownBall ball(random);
        ball.backdrop = std::array{0.0, 1.0, 0.5}.at(trial % 3);
        ball.noise = trial % 2 == 0 ? 4 : 0;
        write_picture(scratch / "ball.png", ball.painted(random), {"painting"}, true);
        scratch.must(
            fmt::format("convert ball.png -quality {} ball.jpg && convert ball.jpg decoded.png",
                        random.integer(75, 95)));
        check_recovery(scratch, ball, "decoded.png", 5, std::sqrt(0.5));
    }
}

TEST_CASE("a soft outline does not mix the backdrop into the ramp") {
    Random random(13);
    const Scratch scratch;
    for (size_t trial = 0; trial < 8; ++trial) {
        KnownBall ball(random);
        ball.backdrop = std::array{0.0, 1.0}.at(trial % 2);
        ball.softness = random.uniform(2, 5);
        write_picture(scratch / "ball.png", ball.painted(random), {"painting"}, true);
        check_recovery(scratch, ball, "ball.png", 2, ball.softness);
    }
}

TEST_CASE("a ball is found where its dark side is lost in the backdrop") {
    const Scratch scratch;
    scratch.must("rampkit preview --model lambert --light 0.7,0.5,0.4 --background black --size "
                 "200 -o ball.png");
    const BallOutline ball = find_ball(scratch.texture("ball.png"), {});
    CHECK(ball.x == Approx(100).margin(0.5));
    CHECK(ball.y == Approx(100).margin(0.5));
    CHECK(ball.radius == Approx(100).margin(0.5));
}

TEST_CASE("a cel-shaded ball keeps its bands flat") {
    const Scratch scratch;
    scratch.write(
        "cel.yaml",
        "gradient: {ease: step, stops: [{at: 0, color: '#302040'}, {at: 0.5, color: '#e0c0a0'}]}");
    const bool as_jpeg = GENERATE(false, true);
    scratch.must(as_jpeg ? "rampkit preview cel.yaml --background gray -o lossless.png && convert "
                           "lossless.png -quality 85 ball.jpg && convert ball.jpg ball.png"
                         : "rampkit preview cel.yaml -o ball.png");
    scratch.must("rampkit import --sphere ball.png && rampkit bake ball.yaml");
    const Texture ramp = scratch.texture("ball-ramp.png");
    INFO(scratch.read("ball.yaml"));
    for (int x = 0; x < 256; ++x)
        if (std::abs(x - 127.5) > 3)
            CHECK(codes_apart(codes_at(ramp, x),
                              x < 128 ? Codes{0x30, 0x20, 0x40} : Codes{0xe0, 0xc0, 0xa0}) <=
                  (as_jpeg ? 5 : 2));
}

TEST_CASE("a ball becomes a fake BRDF, given its light") {
    const Scratch scratch;
    scratch.must("rampkit preview fake-brdf-corners --light 0.6,0.3,0.5 -o ball.png");
    CHECK_CONTAINS(scratch.refusal("rampkit import --sphere ball.png --model fake-brdf"),
                   "--light");
    scratch.must("rampkit import --sphere ball.png --model fake-brdf --light 0.6,0.3,0.5");
    CHECK(spheres_apart(scratch, "ball.yaml", "fake-brdf-corners", "0.6,0.3,0.5", 0.99) <= 2);
}

TEST_CASE("a picture without a ball is refused") {
    const Scratch scratch;
    scratch.write("noise.yaml", "size: 128\nformula: fract(sin(u * 912 + v * 4711) * 999)");
    scratch.must("rampkit bake fake-brdf-corners noise.yaml -o .");
    for (const std::string name : {"fake-brdf-corners", "noise"})
        CHECK_CONTAINS(scratch.refusal("rampkit import --sphere " + name + ".png -o out.yaml"),
                       "no ball");
}

TEST_CASE("a texture is carried over to another model") {
    struct Case {
        std::string from;
        std::string source;
        std::string to;
    };
    const Scratch scratch;
    scratch.write("tinted.model.yaml", "u: 0.5 + 0.5 * ndotl\nv: 0.5\ncolor: ramp.b * rgb(1, 0.2, "
                                       "0) + ramp.g * rgb(0.1, 1, 0.1) + ramp.r * rgb(0, 0.1, 1)");
    for (const Case& each :
         {Case{"fake-brdf-clamped", "grid: [[red, white], [navy, teal]]", "fake-brdf"},
          {"lightwarp", "gradient: ['#201018', '#503030', '#787070']", "half-lambert-ramp"},
          {"mmd-toon", "gradient: {along: v, stops: ['#555', white]}", "three-toon"},
          {"lambert-ramp", "gradient: [navy, tan, white]", "half-lambert-ramp"},
          {"half-lambert-ramp", "gradient: {ease: step, stops: [maroon, tan, white]}", "mmd-toon"},
          {"half-lambert-ramp", "gradient: ['#556', '#dcb']", "tinted.model.yaml"}}) {
        scratch.write("old.yaml", fmt::format("model: {}\n{}", each.from, each.source));
        scratch.write("new.yaml", fmt::format("model: {}\nmatch: {{model: {}, texture: old.png}}",
                                              each.to, each.from));
        scratch.must("rampkit bake old.yaml && rampkit bake new.yaml");
        for (const std::string light : {"0.5,0.6,0.62", "-1,0.2,-0.5"}) {
            INFO(each.from << " to " << each.to << " under " << light);
            CHECK(spheres_apart(scratch, "old.png", "new.png", light) <= 2);
        }
    }
}

TEST_CASE("a ramp becomes a matcap under one light") {
    const Scratch scratch;
    scratch.write("cap.yaml", "model: matcap\nmatch: {texture: sketch, light: [-1, 1, 1]}");
    CHECK(spheres_apart(scratch, "cap.yaml", "sketch", "-1,1,1", 0.97) <= 2);
}

TEST_CASE("an analytic model becomes a lookup, and unread texels are filled") {
    const Texture texture =
        baked("size: 128\nmatch: {model: fresnel, set: {albedo: 0.5, rim: 0.4, power: 2}}");
    for (int y = 0; y < 64; y += 7)
        for (int x = 70; x < 128; x += 9) {
            const double light = 0.5 * ((x + 0.5) / 64 - 1) + 0.4 * std::pow((y + 0.5) / 64, 2);
            CHECK(codes_at(texture, x, y)[0] == Approx(255 * encode_srgb(light)).margin(1));
        }
    for (int y = 66; y < 128; ++y)
        CHECK(codes_apart(codes_at(texture, 100, y), codes_at(texture, 100, y - 1)) <= 2);
}

TEST_CASE("the residual tells when a target cannot be expressed") {
    const Scratch scratch;
    const auto mean_residual = [&](const std::string& target) {
        scratch.write("fit.yaml",
                      fmt::format("model: half-lambert-ramp\nmatch: {{model: {}}}", target));
        const std::string report = scratch.must("rampkit bake fit.yaml");
        REQUIRE(report.find("residual: mean ") != std::string::npos);
        return std::stod(report.substr(report.find("mean ") + 5));
    };
    CHECK(mean_residual("half-lambert") < 0.1);
    CHECK(mean_residual("fresnel") > 5);
}

TEST_CASE("a match has the same bytes at any thread count") {
    const Scratch scratch;
    scratch.write("rough.yaml", "size: 64\nmatch: {model: oren-nayar}");
    scratch.must("rampkit bake rough.yaml --threads 1 -o one.png && rampkit bake rough.yaml "
                 "--threads 4 -o four.png");
    CHECK(scratch.read("one.png") == scratch.read("four.png"));
}

TEST_CASE("what cannot be matched is refused") {
    const Scratch scratch;
    const auto refusal = [&](const std::string& preset) {
        scratch.write("fit.yaml", preset);
        return scratch.refusal("rampkit bake fit.yaml");
    };
    scratch.write("squared.model.yaml", "u: ndotl\nv: 0\ncolor: ramp * ramp");
    CHECK_CONTAINS(refusal("model: squared.model.yaml\nmatch: {model: lambert}"), "not affine");
    CHECK_CONTAINS(refusal("model: phong\nmatch: {model: lambert}"), "reads no texture");
    CHECK_CONTAINS(refusal("match: {model: fake-brdf}"), "name it with 'texture'");
    CHECK_CONTAINS(refusal("match: {model: phong, set: {glos: 3}}"), "gloss");
    CHECK_CONTAINS(refusal("match: {texture: fit.yaml}"), "in a circle");
    CHECK_CONTAINS(refusal("match: {sphere: gone.png}"), "fit.yaml:1:");
}

} // namespace rampkit::test
