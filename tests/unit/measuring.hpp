#pragma once

// Textures and models to measure, and expected values from Oklab's definition and from geometry.

#include "base/yaml.hpp"
#include "measure/perceive.hpp"
#include "model/library.hpp"
#include "support/support.hpp"

namespace rampkit::test {

using Rgb8 = std::array<int, 3>;

inline Rgb8 grey8(int code) {
    return {code, code, code};
}

inline Texture painted_texture(Size size, const std::function<Rgb8(int x, int y)>& paint) {
    Texture texture(size, Depth::u8, false);
    for (int y = 0; y < size.height; ++y)
        for (int x = 0; x < size.width; ++x)
            std::ranges::transform(paint(x, y), texture.row(y) + ptrdiff_t{3} * x, [](int code) {
                return static_cast<uint8_t>(std::clamp(code, 0, 255));
            });
    return texture;
}

inline Texture grey_strip(const std::function<int(int x)>& code, int width = 256) {
    return painted_texture({width, 4}, [&](int x, int) { return grey8(code(x)); });
}

inline Sampler sampler_over(Texture texture, SamplerState state = {.decode_srgb = true}) {
    return {{std::make_shared<const Texture>(std::move(texture))}, state};
}

/// A grey's Oklab lightness is the cube root of its light.
inline double flared_lightness(double light) {
    return std::cbrt(light + 0.01);
}

inline Model lookup_model(std::string_view u, std::string_view v) {
    return parse_model(parse_yaml(fmt::format("u: '{}'\nv: '{}'\ncolor: ramp\n", u, v), "test"),
                       "test");
}

inline Model atlas_model(int rows) {
    Model model = builtin_model("atlas-ramp");
    model.set_rows(rows);
    return model;
}

/// Where a half-Lambert lookup reads u.
inline double degrees_at_u(double u) {
    return std::acos(2 * u - 1) / degree;
}

} // namespace rampkit::test
