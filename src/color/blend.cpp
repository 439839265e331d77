#include "color/blend.hpp"

namespace rampkit {
namespace {

using Rgb = Vec3<Lanes>;

Lanes screen(const Lanes& below, const Lanes& above) {
    return below + above - below * above;
}

Lanes hard_light(const Lanes& base, const Lanes& light) {
    return select(light <= 0.5, base * light * 2, screen(base, light * 2 - 1));
}

Lanes soft_light(const Lanes& base, const Lanes& light) {
    const Lanes lifted =
        select(base <= 0.25, ((base * 16 - 12) * base + 4) * base, sqrt(max(base, 0)));
    return base + (light * 2 - 1) * select(light <= 0.5, base * (1 - base), lifted - base);
}

Lanes dodge(const Lanes& below, const Lanes& above) {
    return select(below <= 0, 0, select(above >= 1, 1, min(below / (1 - above), 1)));
}

Lanes blend_channel(BlendMode mode, const Lanes& below, const Lanes& above) {
    switch (mode) {
    case BlendMode::multiply: return below * above;
    case BlendMode::screen: return screen(below, above);
    case BlendMode::overlay: return hard_light(above, below);
    case BlendMode::darken: return min(below, above);
    case BlendMode::lighten: return max(below, above);
    case BlendMode::color_dodge: return dodge(below, above);
    case BlendMode::color_burn: return 1 - dodge(1 - below, 1 - above);
    case BlendMode::hard_light: return hard_light(below, above);
    case BlendMode::soft_light: return soft_light(below, above);
    case BlendMode::difference: return abs(below - above);
    case BlendMode::exclusion: return below + above - below * above * 2;
    case BlendMode::add: return below + above;
    default: return above;
    }
}

Lanes darkest(const Rgb& c) {
    return min(min(c[0], c[1]), c[2]);
}
Lanes brightest(const Rgb& c) {
    return max(max(c[0], c[1]), c[2]);
}
Lanes luminosity(const Rgb& c) {
    return dot(Vec3<double>{0.3, 0.59, 0.11}, c);
}

/// `color` at the luminosity of `model`, drawn towards grey until it fits in 0..1.
Rgb with_luminosity_of(const Rgb& model, const Rgb& color) {
    const Lanes grey = luminosity(model);
    const Lanes own = luminosity(color);
    const Lanes room_below = max(grey, 0) / max(own - darkest(color), 1e-9);
    const Lanes room_above = max(1 - grey, 0) / max(brightest(color) - own, 1e-9);
    const Lanes scale = min(min(room_below, room_above), 1);
    return each(color, [&](const Lanes& x) { return multiply_add(x - own, scale, grey); });
}

Rgb with_saturation_of(const Rgb& model, const Rgb& color) {
    const Lanes lowest = darkest(color);
    const Lanes spread = brightest(color) - lowest;
    const Lanes scale = select(spread > 1e-6, (brightest(model) - darkest(model)) / spread, 0);
    return each(color, [&](const Lanes& x) { return (x - lowest) * scale; });
}

Rgb blend_colors(BlendMode mode, const Rgb& below, const Rgb& above) {
    switch (mode) {
    case BlendMode::hue: return with_luminosity_of(below, with_saturation_of(below, above));
    case BlendMode::saturation: return with_luminosity_of(below, with_saturation_of(above, below));
    case BlendMode::color: return with_luminosity_of(below, above);
    case BlendMode::luminosity: return with_luminosity_of(above, below);
    default:
        return {blend_channel(mode, below[0], above[0]), blend_channel(mode, below[1], above[1]),
                blend_channel(mode, below[2], above[2])};
    }
}

} // namespace

void composite(ColorBlock& backdrop, const ColorBlock& layer, BlendMode mode) {
    const Rgb blended = blend_colors(mode, backdrop.rgb, layer.rgb);
    const Lanes alpha = mix(backdrop.alpha, 1, layer.alpha);
    const Lanes share = select(alpha > 0, layer.alpha / alpha, 0);
    for (size_t i = 0; i < 3; ++i)
        apply_into(backdrop.rgb[i], LaneOp::mix, backdrop.rgb[i],
                   mix(layer.rgb[i], blended[i], backdrop.alpha), share);
    backdrop.alpha = alpha;
}

} // namespace rampkit
