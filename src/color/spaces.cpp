#include "color/spaces.hpp"

#include <limits>

namespace rampkit {
namespace {

// Ottosson 2020, "A perceptual color space for image processing".
constexpr Matrix3 linear_to_cones{{{0.4122214708, 0.5363325363, 0.0514459929},
                                   {0.2119034982, 0.6806995451, 0.1073969566},
                                   {0.0883024619, 0.2817188376, 0.6299787005}}};
constexpr Matrix3 oklab_to_cones{{{1, 0.3963377774, 0.2158037573},
                                  {1, -0.1055613458, -0.0638541728},
                                  {1, -0.0894841775, -1.2914855480}}};
constexpr Matrix3 cones_to_linear = inverse(linear_to_cones);
constexpr Matrix3 cones_to_oklab = inverse(oklab_to_cones);

struct Chromaticity {
    double x;
    double y;
};

constexpr Matrix3 rgb_to_xyz(const Vec3<Chromaticity>& primaries, Chromaticity white) {
    Matrix3 matrix{};
    for (size_t j = 0; j < 3; ++j) {
        matrix[0][j] = primaries[j].x;
        matrix[1][j] = primaries[j].y;
        matrix[2][j] = 1 - primaries[j].x - primaries[j].y;
    }
    const Matrix3 back = inverse(matrix);
    for (size_t j = 0; j < 3; ++j)
        for (Vec3<double>& row : matrix)
            row[j] *= (back[j][0] * white.x + back[j][1] * white.y +
                       back[j][2] * (1 - white.x - white.y)) /
                      white.y;
    return matrix;
}

constexpr Chromaticity d65{0.3127, 0.3290};
constexpr Chromaticity d50{0.3457, 0.3585};
constexpr Matrix3 linear_to_d65 = rgb_to_xyz({{{0.64, 0.33}, {0.30, 0.60}, {0.15, 0.06}}}, d65);
constexpr Matrix3 linear_to_d50{{{0.4360657, 0.3851515, 0.1430785},
                                 {0.2224932, 0.7168871, 0.0606198},
                                 {0.0139239, 0.0970813, 0.7140994}}};
constexpr Matrix3 d65_to_linear = inverse(linear_to_d65);
constexpr Matrix3 d50_to_linear = inverse(linear_to_d50);

/// The rows' own sums, so that every grey has a = b = 0.
constexpr double lab_white(size_t axis) {
    return linear_to_d50[axis][0] + linear_to_d50[axis][1] + linear_to_d50[axis][2];
}
constexpr double lab_kappa = 24389.0 / 27;
constexpr double lab_epsilon = 216.0 / 24389;

/// A wide-gamut RGB space. Its curve is a line of `slope` up to the encoded value `knee`, and
/// then ((x + offset) / (1 + offset))^gamma.
struct WideRgb {
    Matrix3 to_xyz;
    Space xyz;
    double gamma;
    double offset;
    double slope;
    double knee;
};

const WideRgb& wide_rgb(Space space) {
    static constexpr std::array<WideRgb, 4> spaces{{
        {rgb_to_xyz({{{0.68, 0.32}, {0.265, 0.69}, {0.15, 0.06}}}, d65), Space::xyz_d65, 2.4, 0.055,
         12.92, 0.04045},
        {rgb_to_xyz({{{0.64, 0.33}, {0.21, 0.71}, {0.15, 0.06}}}, d65), Space::xyz_d65, 563.0 / 256,
         0, 1, 0},
        {rgb_to_xyz({{{0.734699, 0.265301}, {0.159597, 0.840403}, {0.036598, 0.000105}}}, d50),
         Space::xyz_d50, 1.8, 0, 16, 16.0 / 512},
        {rgb_to_xyz({{{0.708, 0.292}, {0.17, 0.797}, {0.131, 0.046}}}, d65), Space::xyz_d65,
         1 / 0.45, 0.09929682680944, 4.5, 0.08124285829863},
    }};
    return spaces.at(static_cast<size_t>(space) - static_cast<size_t>(Space::display_p3));
}

template <class Number>
Number wrapped(const Number& x, double period) {
    return x - floor(x / period) * period;
}

/// The colour of a hue whose channels run from `lowest` to `highest`.
template <class Number>
Vec3<Number> hue_to_srgb(const Number& hue, const Number& lowest, const Number& highest) {
    const auto channel = [&](double opposite) -> Number {
        const Number sixths = wrapped<Number>((hue - opposite) / 60 + 3, 6);
        return mix(lowest, highest, saturate(abs(sixths - 3) - 1));
    };
    return {channel(180), channel(300), channel(60)};
}

template <class Number>
Vec3<Number> polar_to_rectangular(Space space, const Vec3<Number>& c) {
    if (space == Space::hsl) {
        const Number reach = c[1] * min(c[2], 1 - c[2]);
        return hue_to_srgb<Number>(c[0], c[2] - reach, c[2] + reach);
    }
    if (space == Space::hsv)
        return hue_to_srgb<Number>(c[0], c[2] * (1 - c[1]), c[2]);
    if (space == Space::hwb) {
        const Number total = max(c[1] + c[2], 1);
        return hue_to_srgb<Number>(c[0], c[1] / total, 1 - c[2] / total);
    }
    return {c[0], c[1] * cos(c[2] * degree), c[1] * sin(c[2] * degree)};
}

constexpr double none = std::numeric_limits<double>::quiet_NaN();

Vec3<double> rectangular_to_polar(Space space, const Vec3<double>& c) {
    if (rectangular(space) != Space::srgb) {
        const double chroma = std::hypot(c[1], c[2]);
        const bool grey = chroma <= (space == Space::lch ? 0.0015 : 0.000004);
        return {c[0], chroma, grey ? none : wrapped(std::atan2(c[2], c[1]) / degree, 360)};
    }
    const auto [lowest, highest] = std::ranges::minmax(c);
    const double spread = highest - lowest;
    const double sixths = highest == c[0]   ? (c[1] - c[2]) / spread
                          : highest == c[1] ? (c[2] - c[0]) / spread + 2
                                            : (c[0] - c[1]) / spread + 4;
    const double hue = spread <= 1e-5 ? none : wrapped(sixths * 60, 360);
    if (space == Space::hwb)
        return {hue, lowest, 1 - highest};
    if (space == Space::hsv)
        return {hue, highest == 0 ? 0 : spread / highest, highest};
    const double lightness = (lowest + highest) / 2;
    const double room = std::min(lightness, 1 - lightness);
    const double saturation = std::abs(room) < 1e-9 ? 0 : spread / 2 / room;
    return {saturation < 0 ? wrapped(hue + 180, 360) : hue, std::abs(saturation), lightness};
}

Vec3<double> linear_to_space(Space space, const Vec3<double>& light) {
    switch (space) {
    case Space::linear: return light;
    case Space::srgb: return each(light, linear_to_srgb<double>);
    case Space::oklab: return linear_to_oklab(light);
    case Space::xyz_d50: return transformed(linear_to_d50, light);
    case Space::xyz_d65: return transformed(linear_to_d65, light);
    case Space::lab: {
        Vec3<double> f = transformed(linear_to_d50, light);
        for (size_t axis = 0; axis < 3; ++axis) {
            const double x = f[axis] / lab_white(axis);
            f[axis] = x > lab_epsilon ? std::cbrt(x) : (x * lab_kappa + 16) / 116;
        }
        return {116 * f[1] - 16, 500 * (f[0] - f[1]), 200 * (f[1] - f[2])};
    }
    default: break;
    }
    const WideRgb& rgb = wide_rgb(space);
    const auto encode = [&](double x) {
        return x * rgb.slope <= rgb.knee ? x * rgb.slope
                                         : (1 + rgb.offset) * pow(x, 1 / rgb.gamma) - rgb.offset;
    };
    return each(transformed(inverse(rgb.to_xyz), linear_to_space(rgb.xyz, light)),
                [&](double x) { return mirrored(x, encode); });
}

/// CSS's analogous components: a letter per coordinate, equal where `none` carries over.
std::string_view component_roles(Space space) {
    switch (space) {
    case Space::lab:
    case Space::oklab: return "LAB";
    case Space::lch:
    case Space::oklch: return "LCH";
    case Space::hsl: return "HCL";
    case Space::hsv: return "HCV";
    case Space::hwb: return "HWK";
    default: return "rgb";
    }
}

Vec3<double> without_none(const Vec3<double>& coordinates) {
    return each(coordinates, [](double x) { return std::isnan(x) ? 0 : x; });
}

} // namespace

std::optional<size_t> hue_index(Space space) {
    if (rectangular(space) == space)
        return std::nullopt;
    return rectangular(space) == Space::srgb ? 0 : 2;
}

Space rectangular(Space space) {
    switch (space) {
    case Space::oklch: return Space::oklab;
    case Space::lch: return Space::lab;
    case Space::hsl:
    case Space::hsv:
    case Space::hwb: return Space::srgb;
    default: return space;
    }
}

template <class Number>
Vec3<Number> linear_to_oklab(const Vec3<Number>& light) {
    return transformed(cones_to_oklab, each(transformed(linear_to_cones, light),
                                            [](const Number& x) { return cbrt(x); }));
}

template <class Number>
Vec3<Number> space_to_linear(Space space, const Vec3<Number>& coordinates) {
    if (hue_index(space))
        return space_to_linear(rectangular(space), polar_to_rectangular(space, coordinates));
    switch (space) {
    case Space::linear: return coordinates;
    case Space::srgb: return each(coordinates, srgb_to_linear<Number>);
    case Space::xyz_d50: return transformed(d50_to_linear, coordinates);
    case Space::xyz_d65: return transformed(d65_to_linear, coordinates);
    case Space::oklab:
        return transformed(cones_to_linear, each(transformed(oklab_to_cones, coordinates),
                                                 [](const Number& x) { return x * x * x; }));
    case Space::lab: {
        const auto expand = [](const Number& f, size_t axis) -> Number {
            return select(f > 6.0 / 29, f * f * f, (f * 116 - 16) / lab_kappa) * lab_white(axis);
        };
        const Number f = (coordinates[0] + 16) / 116;
        return transformed<Number>(d50_to_linear,
                                   {expand(f + coordinates[1] / 500, 0), expand(f, 1),
                                    expand(f - coordinates[2] / 200, 2)});
    }
    default: break;
    }
    const WideRgb& rgb = wide_rgb(space);
    const auto decode = [knee = rgb.knee, slope = rgb.slope, offset = rgb.offset,
                         gamma = rgb.gamma](const Number& x) {
        return select(x <= knee, x / slope, pow((x + offset) / (1 + offset), gamma));
    };
    const auto light = each(coordinates, [&](const Number& x) { return mirrored(x, decode); });
    return space_to_linear(rgb.xyz, transformed(rgb.to_xyz, light));
}

template <class Number>
Vec3<Number> space_to_srgb(Space space, const Vec3<Number>& coordinates) {
    if (space == Space::srgb)
        return coordinates;
    if (rectangular(space) == Space::srgb)
        return polar_to_rectangular(space, coordinates);
    return each(space_to_linear(space, coordinates), linear_to_srgb<Number>);
}

template Vec3<double> linear_to_oklab(const Vec3<double>&);
template Vec3<Lanes> linear_to_oklab(const Vec3<Lanes>&);
template Vec3<double> space_to_linear(Space, const Vec3<double>&);
template Vec3<Lanes> space_to_linear(Space, const Vec3<Lanes>&);
template Vec3<double> space_to_srgb(Space, const Vec3<double>&);
template Vec3<Lanes> space_to_srgb(Space, const Vec3<Lanes>&);

Color Color::in(Space target) const {
    if (target == space)
        return *this;
    Vec3<double> result = without_none(coordinates);
    if (hue_index(space))
        result = polar_to_rectangular(space, result);
    if (rectangular(space) != rectangular(target))
        result = linear_to_space(rectangular(target), space_to_linear(rectangular(space), result));
    if (hue_index(target))
        result = rectangular_to_polar(target, result);
    for (size_t i = 0; i < 3; ++i)
        if (std::isnan(coordinates[i]))
            if (const size_t like = component_roles(target).find(component_roles(space)[i]);
                like < 3)
                result[like] = none;
    return {target, result, alpha};
}

Vec3<double> Color::srgb() const {
    return each(space_to_srgb(space, without_none(coordinates)),
                [](double x) { return saturate(x); });
}

Color Color::clipped() const {
    const auto [lowest, highest] =
        std::ranges::minmax(space_to_srgb(space, without_none(coordinates)));
    return lowest > -1e-6 && highest < 1 + 1e-6 ? *this : Color{Space::srgb, srgb(), alpha};
}

} // namespace rampkit
