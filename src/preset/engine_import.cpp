#include "preset/engine_import.hpp"

#include "sampler/simulate.hpp"

#include <fmt/ranges.h>

namespace rampkit {
namespace {

std::string_view wrap_title(Wrap wrap) {
    return wrap == Wrap::clamp ? "Clamp" : wrap == Wrap::repeat ? "Repeat" : "Mirror";
}

std::string describe_compression(const ImportSettings& settings, const Texture& texture) {
    if (settings.is_estimate(texture.depth()))
        return settings.compression == Compression::coarse && !is_float(texture.depth())
                   ? "lossy compression (estimated)"
                   : "high-quality compression (estimated)";
    switch (*settings.compression) {
    case Compression::bc: return texture.has_alpha() ? "BC3 compression" : "BC1 compression";
    case Compression::sixteen_bit: return "16 bits a texel";
    case Compression::eight_bit: return "8 bits a channel";
    case Compression::red_only: return "only its red channel";
    default: return "no compression";
    }
}

std::string_view describe_alpha(AlphaImport alpha) {
    switch (alpha) {
    case AlphaImport::dropped: return "alpha dropped";
    case AlphaImport::from_grey: return "alpha made from grey";
    case AlphaImport::bled: return "transparent texels repainted";
    case AlphaImport::premultiplied: return "colour multiplied by alpha";
    default: return "alpha kept";
    }
}

ImportSettings reaching_shader(const Asset& asset, const Look& look, const Model& reader,
                               ImportSettings settings) {
    if (asset.gamma && asset.gamma->from_profile && settings.mipmaps)
        settings.png_gamma = false; // An engine imports it, and only browsers heed a profile.
    return in_effect(settings, look.hints.over(reader.sampler), look.workflow);
}

} // namespace

ImportSettings in_effect(ImportSettings settings, const SamplerHints& overrides,
                         Workflow workflow) {
    if (overrides.wrap_u)
        settings.wrap_u.reset();
    if (overrides.wrap_v)
        settings.wrap_v.reset();
    if (overrides.filter)
        settings.filter.reset();
    if (overrides.encoding || workflow == Workflow::gamma)
        settings.srgb.reset();
    return settings;
}

Material imported_material(const Asset& asset, const Look& look, const ImportSettings& settings) {
    Material material = look.material_for(&asset);
    if (material.sampler)
        material.sampler =
            simulate_import(asset.texture, asset.gamma,
                            reaching_shader(asset, look, look.model_for(&asset), settings),
                            material.sampler->state());
    return material;
}

std::string describe_setting(const ImportSettings& settings, Aspect aspect,
                             const Texture& texture) {
    switch (aspect) {
    case Aspect::wrap_u: return std::string(wrap_title(*settings.wrap_u));
    case Aspect::wrap_v: return std::string(wrap_title(*settings.wrap_v));
    case Aspect::filter: return std::string(name_of(filter_names, *settings.filter)) + " filtering";
    case Aspect::mipmaps: return *settings.mipmaps ? "mipmaps" : "no mipmaps";
    case Aspect::compression: return describe_compression(settings, texture);
    case Aspect::resize: {
        const Size size = settings.resize->applied_to(texture.size());
        return fmt::format("a size of {}x{}", size.width, size.height);
    }
    case Aspect::srgb: return *settings.srgb ? "sRGB on" : "sRGB off";
    case Aspect::png_gamma: return "the PNG's gamma applied";
    case Aspect::channels: return "its channels remapped or dropped";
    default: return std::string(describe_alpha(*settings.alpha));
    }
}

std::string describe_import(const Asset& asset, const Look& look, const ImportSettings& settings) {
    const Model reader = look.model_for(&asset);
    const ImportSettings actual = reaching_shader(asset, look, reader, settings);
    const ImportSettings faithful = faithful_import(look.sampler_for(asset, reader));
    std::vector<std::string> parts;
    for (size_t i = 0; i < aspect_count; ++i)
        if (const auto aspect = static_cast<Aspect>(i);
            actual.differs(faithful, aspect) &&
            has_effect(actual, aspect, *asset.texture, asset.gamma))
            parts.push_back(describe_setting(actual, aspect, *asset.texture));
    parts.erase(std::unique(parts.begin(), parts.end()), parts.end());
    std::string text = fmt::format("{}", fmt::join(parts, ", "));
    if (text.empty())
        text = "unchanged";
    const bool all_known = settings.wrap_u && settings.filter && settings.mipmaps && settings.srgb;
    return all_known ? text : text + "; some settings unknown";
}

} // namespace rampkit
