#include "engine/unity_meta.hpp"

#include <fmt/core.h>

namespace rampkit {
namespace {

// By the numbers of Unity's enums.
constexpr std::array unity_roundings{PowerOfTwo::keep, PowerOfTwo::nearest, PowerOfTwo::larger,
                                     PowerOfTwo::smaller};
constexpr std::array unity_qualities{Compression::none, Compression::bc, Compression::fine,
                                     Compression::bc};

/// TextureImporterFormat. The negative ones are version 2's automatic formats.
Compression unity_format(int format, Depth depth) {
    const auto is_one_of = [format](std::initializer_list<int> formats) {
        return std::ranges::find(formats, format) != formats.end();
    };
    if (is_one_of({-1, -5, 10, 12, 28, 29}))
        return Compression::bc;
    if (is_one_of({-2, 2, 7, 13}))
        return Compression::sixteen_bit;
    if (is_one_of({3, 4, 5}) && depth != Depth::u8)
        return Compression::eight_bit;
    if (is_one_of({9, 15, 18, 26, 41, 63}))
        return Compression::red_only;
    if (is_one_of({-7, 24, 25, 48, 54, 66}))
        return Compression::fine;
    return format >= 24 && format <= 71 && format != 62 ? Compression::coarse : Compression::none;
}

} // namespace

UnityMeta::UnityMeta(const Sidecar& sidecar)
    : text_(sidecar, Dialect::unity), size_(sidecar.texture_size), depth_(sidecar.texture_depth) {
    const Field* guid = text_.root().find("guid");
    if (guid == nullptr)
        text_.fail(text_.root(), "it has no guid");
    if (guid->unquoted().size() != 32 || !std::ranges::all_of(guid->unquoted(), is_hex_digit))
        text_.fail(*guid, "its guid is not 32 hex digits");
    for (const Field* field : text_.root().children())
        if (field->key.ends_with("Importer"))
            importer_ = field->key;
    if (is_known() && importer()->descendants == 0)
        text_.fail(*importer(), importer_ + " is empty");
    const Field* mipmaps = is_known() ? importer()->find("mipmaps") : nullptr;
    old_layout_ = importer_ == texture_importer &&
                  text_.integer(importer(), "serializedVersion", 11, 0, 1000) < 4 &&
                  (mipmaps == nullptr || mipmaps->find("sRGBTexture") == nullptr);
}

std::vector<ImportCase> UnityMeta::cases() const {
    std::vector<ImportCase> found;
    for (Target& target : targets()) {
        ImportSettings& settings = target.import.settings;
        // Unity falls back to no compression for a size that does not fill whole blocks.
        const auto fills_blocks = [](int side) { return side % 4 == 0 || side <= 2; };
        if (settings.compression == Compression::bc) {
            const Size size = settings.resize->applied_to(size_);
            if (!fills_blocks(size.width) || !fills_blocks(size.height))
                settings.compression = Compression::none;
        }
        found.push_back(std::move(target.import));
    }
    return found;
}

std::vector<UnityMeta::Target> UnityMeta::targets() const {
    if (!is_known())
        return {{}};
    Target usual{read_common()};
    if (importer_ == container_importer)
        return {usual};
    std::vector<Target> overrides;
    const Field* list = importer()->find(platform_list());
    const Field* usual_entry = old_layout_ ? importer() : nullptr;
    usual.path = old_layout_ ? KeyPath{importer_} : KeyPath{};
    size_t index = 0;
    for (const Field* entry : list == nullptr ? std::vector<const Field*>{} : list->children()) {
        const Field* name = entry->find("buildTarget");
        if (name == nullptr)
            text_.fail(*entry, "a platform has no buildTarget");
        const KeyPath path{importer_, platform_list(), std::to_string(index++)};
        if (name->value == default_platform) {
            usual_entry = entry;
            usual.path = path;
        } else if (text_.flag(entry, "overridden", old_layout_)) {
            overrides.push_back({usual.import, path});
            overrides.back().import.condition = fmt::format("on {}", name->value);
            read_platform(entry, name->value, overrides.back());
        }
    }
    read_platform(usual_entry, default_platform, usual);
    overrides.insert(overrides.begin(), std::move(usual));
    return overrides;
}

std::string UnityMeta::wrap_key(Aspect axis) const {
    const bool one_for_all = importer()->find({"textureSettings", "wrapMode"}) != nullptr;
    return one_for_all || old_layout_ ? "wrapMode" : axis == Aspect::wrap_u ? "wrapU" : "wrapV";
}

ImportCase UnityMeta::read_common() const {
    ImportCase import;
    ImportSettings& settings = import.settings;
    const Field* sampler = importer()->find("textureSettings");
    const auto wrap = [&](Aspect axis) {
        const int mode = text_.integer(sampler, wrap_key(axis), -1, -1, 3, &import.origin(axis));
        return wraps[static_cast<size_t>(std::max(mode, 0))];
    };
    settings.wrap_u = wrap(Aspect::wrap_u);
    settings.wrap_v = wrap(Aspect::wrap_v);
    const int filter =
        text_.integer(sampler, "filterMode", -1, -1, 2, &import.origin(Aspect::filter));
    settings.filter = filter == 0 ? Filter::point : Filter::bilinear;
    settings.trilinear = filter == 2;
    if (importer_ == texture_importer)
        read_processing(import);
    else
        settings.srgb = text_.flag(importer(), "sRGBTexture", true, &import.origin(Aspect::srgb));
    return import;
}

Swizzle UnityMeta::read_channels(Origin& origin) const {
    // A cube, an array or a volume does not bind to a 2D sampler, which then gets none of it.
    if (text_.integer(importer(), "textureShape", 1, 0, 8, &origin) > 1)
        return {8, 8, 8, 9};
    const int type = text_.integer(importer(), "textureType", 0, -1, 100, &origin);
    if (type == normal_map) // keeps x in alpha, and y in green and blue
        return {9, 1, 1, 0};
    if (type == single_channel) // keeps red, or else alpha
        return text_.flag(importer(), "singleChannelComponent", false) ? Swizzle{0, 8, 8, 9}
                                                                       : Swizzle{8, 8, 8, 3};
    const int swizzle =
        text_.integer(importer(), "swizzle", identity_swizzle, 0, 0x09090909, &origin);
    Swizzle channels{};
    for (size_t i = 0; i < 4; ++i)
        channels[i] = std::min(swizzle >> (8 * i) & 255, 9);
    return channels;
}

void UnityMeta::read_processing(ImportCase& import) const {
    ImportSettings& settings = import.settings;
    const Field* mipmaps = importer()->find("mipmaps");
    settings.mipmaps = text_.flag(mipmaps, "enableMipMap", true, &import.origin(Aspect::mipmaps));
    Origin* srgb = &import.origin(Aspect::srgb);
    settings.srgb = old_layout_ ? !text_.flag(mipmaps, "linearTexture", false, srgb)
                                : text_.flag(mipmaps, "sRGBTexture", true, srgb);
    settings.png_gamma =
        !text_.flag(importer(), "ignorePngGamma", false, &import.origin(Aspect::png_gamma));

    settings.channels = read_channels(import.origin(Aspect::channels));
    const int type = text_.integer(importer(), "textureType", 0, -1, 100);
    const int rounding =
        text_.integer(importer(), "nPOTScale", 1, 0, 3, &import.origin(Aspect::resize));
    settings.resize = {unity_roundings[static_cast<size_t>(type == sprite ? 0 : rounding)]};

    Origin* alpha = &import.origin(Aspect::alpha);
    const int usage = old_layout_
                          ? 1 + text_.integer(importer(), "grayScaleToAlpha", 0, 0, 1, alpha)
                          : text_.integer(importer(), "alphaUsage", 1, 0, 2, alpha);
    settings.alpha = usage == 0   ? AlphaImport::dropped
                     : usage == 2 ? AlphaImport::from_grey
                     : text_.flag(importer(), "alphaIsTransparency", false, alpha)
                         ? AlphaImport::bled
                         : AlphaImport::kept;
}

void UnityMeta::read_platform(const Field* entry, std::string_view name, Target& target) const {
    ImportSettings& settings = target.import.settings;
    Origin limit;
    const Size rounded = settings.resize->applied_to(size_);
    settings.resize->largest_side = text_.integer(entry, "maxTextureSize", 2048, 1, 32768, &limit);
    const Size size = settings.resize->applied_to(size_);
    if (size != rounded)
        target.import.origin(Aspect::resize) = std::move(limit);

    Origin* origin = &target.import.origin(Aspect::compression);
    const int format = text_.integer(entry, "textureFormat", -1, -10, 1000, origin);
    target.named_format = old_layout_ || format >= 0;
    settings.compression = target.named_format
                               ? unity_format(format, depth_)
                               : unity_qualities[static_cast<size_t>(
                                     text_.integer(entry, "textureCompression", 1, 0, 3, origin))];
    const bool mobile = name == "Android" || name == "iPhone" || name == "iOS" || name == "tvOS";
    if (mobile && format < 0 && settings.compression == Compression::bc)
        settings.compression = Compression::coarse;
}

} // namespace rampkit
