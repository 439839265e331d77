#include "sampler/simulate.hpp"

#include "sampler/compress.hpp"
#include "sampler/recolor.hpp"
#include "sampler/resample.hpp"

namespace rampkit {
namespace {

Sampler::Level as_level(Texture texture) {
    return std::make_shared<const Texture>(std::move(texture));
}

} // namespace

bool has_effect(const ImportSettings& settings, Aspect aspect, const Texture& texture,
                const std::optional<PngGamma>& gamma) {
    if (!settings.knows(aspect))
        return false;
    switch (aspect) {
    case Aspect::wrap_v: return !texture.has_equal_rows();
    case Aspect::mipmaps: return *settings.mipmaps;
    case Aspect::compression: return settings.compression != Compression::none;
    case Aspect::resize: return settings.resize->applied_to(texture.size()) != texture.size();
    case Aspect::srgb: return !is_float(texture.depth()); // No GPU decodes a float texture.
    case Aspect::png_gamma:
        // libpng, too, leaves the numbers alone within 5 % of the display's gamma.
        return *settings.png_gamma && gamma && std::abs(gamma->exponent * 2.2 - 1) > 0.05;
    case Aspect::channels: return settings.channels != same_channels;
    case Aspect::alpha:
        return settings.alpha == AlphaImport::from_grey ||
               (settings.alpha != AlphaImport::kept && texture.has_alpha());
    default: return true;
    }
}

Sampler simulate_import(Sampler::Level texture, const std::optional<PngGamma>& gamma,
                        const ImportSettings& settings, const SamplerState& intended) {
    const auto applies = [&](Aspect aspect) {
        return has_effect(settings, aspect, *texture, gamma);
    };
    const SamplerState state{settings.wrap_u.value_or(intended.wrap_u),
                             settings.wrap_v.value_or(intended.wrap_v),
                             settings.filter.value_or(intended.filter), settings.trilinear,
                             applies(Aspect::srgb) ? *settings.srgb : intended.decode_srgb};
    if (applies(Aspect::png_gamma))
        texture = as_level(gamma_converted(*texture, gamma->exponent));
    if (applies(Aspect::channels))
        texture = as_level(swizzled(*texture, *settings.channels));
    if (applies(Aspect::alpha))
        texture = as_level(with_alpha_imported(*texture, *settings.alpha));
    if (applies(Aspect::resize))
        texture = as_level(resized(*texture, settings.resize->applied_to(texture->size())));

    std::vector<Sampler::Level> levels{texture};
    while (applies(Aspect::mipmaps) && levels.back()->size().texels() > 1)
        levels.push_back(as_level(halved(*levels.back(), state.decode_srgb)));
    if (applies(Aspect::compression))
        for (Sampler::Level& level : levels)
            level = as_level(compressed(*level, *settings.compression));
    return {std::move(levels), state};
}

} // namespace rampkit
