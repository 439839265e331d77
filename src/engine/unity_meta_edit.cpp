#include "engine/unity_meta.hpp"

#include <fmt/core.h>

#include <bit>

namespace rampkit {

std::string unity_wrap(Wrap wrap) {
    return std::to_string(std::ranges::find(UnityMeta::wraps, wrap) - UnityMeta::wraps.begin());
}

std::string unity_flag(bool on) {
    return on ? "1" : "0";
}

std::string unity_size_limit(Size size) {
    return std::to_string(
        std::bit_ceil(static_cast<unsigned>(std::max({2048, size.width, size.height}))));
}

std::string UnityMeta::edited(const ImportChange& change) && {
    if (importer_.empty()) {
        importer_ = texture_importer;
        text_.set({importer_, "serializedVersion"}, "11");
    }
    if (!is_known())
        text_.fail(*importer(), "it imports the file with " + importer_ + ", not as a texture");
    const std::vector<Target> all = targets();
    edit_common(all[0].import, {change.wanted});
    for (const Target& target : all)
        edit_platform(target, change);
    return text_.text();
}

void UnityMeta::edit_common(const ImportCase& now, const ImportChange& change) {
    const ImportSettings& wanted = change.wanted;
    if (change.concerns(now, Aspect::wrap_v))
        text_.set({importer_, "textureSettings", wrap_key(Aspect::wrap_v)},
                  unity_wrap(*wanted.wrap_v));
    if (change.concerns(now, Aspect::wrap_u) ||
        (wanted.wrap_u && change.concerns(now, Aspect::wrap_v) &&
         wrap_key(Aspect::wrap_u) == "wrapMode"))
        text_.set({importer_, "textureSettings", wrap_key(Aspect::wrap_u)},
                  unity_wrap(*wanted.wrap_u));
    if (change.concerns(now, Aspect::filter))
        text_.set({importer_, "textureSettings", "filterMode"},
                  unity_flag(wanted.filter == Filter::bilinear));
    if (change.concerns(now, Aspect::mipmaps))
        text_.set({importer_, "mipmaps", "enableMipMap"}, unity_flag(*wanted.mipmaps));
    if (change.concerns(now, Aspect::srgb))
        text_.set(
            importer_ == container_importer
                ? KeyPath{importer_, "sRGBTexture"}
                : KeyPath{importer_, "mipmaps", old_layout_ ? "linearTexture" : "sRGBTexture"},
            unity_flag(*wanted.srgb != old_layout_));
    if (change.concerns(now, Aspect::png_gamma))
        text_.set({importer_, "ignorePngGamma"}, unity_flag(!*wanted.png_gamma));
    if (change.concerns(now, Aspect::channels)) {
        const int type = text_.integer(importer(), "textureType", 0, -1, 100);
        if (type == normal_map || type == single_channel)
            text_.set({importer_, "textureType"}, "0");
        restore("textureShape", 1);
        restore("swizzle", identity_swizzle);
    }
    if (change.concerns(now, Aspect::alpha)) {
        restore(old_layout_ ? "grayScaleToAlpha" : "alphaUsage", old_layout_ ? 0 : 1);
        restore("alphaIsTransparency", 0);
    }
    if (wanted.resize && now.settings.resize &&
        now.settings.resize->power_of_two != wanted.resize->power_of_two)
        text_.set({importer_, "nPOTScale"}, "0");
}

void UnityMeta::restore(const std::string& key, int value) {
    if (importer()->find(key) != nullptr)
        text_.set({importer_, key}, std::to_string(value));
}

void UnityMeta::edit_platform(Target target, const ImportChange& change) {
    const bool compresses = change.concerns(target.import, Aspect::compression);
    const bool shrinks = change.concerns(target.import, Aspect::resize) &&
                         target.import.settings.resize->largest_side <
                             std::max(change.wanted.resize->applied_to(size_).width,
                                      change.wanted.resize->applied_to(size_).height);
    if (target.path.empty() && (compresses || shrinks))
        target.path = add_default_platform();
    const auto set = [&](const std::string& key, std::string_view value) {
        KeyPath path = target.path;
        path.push_back(key);
        text_.set(path, value);
    };
    if (shrinks)
        set("maxTextureSize", unity_size_limit(size_));
    if (compresses && target.named_format)
        set("textureFormat", old_layout_ ? "-3" : "-1");
    if (compresses && !old_layout_)
        set("textureCompression", "0");
}

KeyPath UnityMeta::add_default_platform() {
    KeyPath path{importer_, platform_list()};
    if (importer()->find(platform_list()) == nullptr)
        text_.set(path, "");
    text_.append(path, fmt::format("- serializedVersion: 3\n  buildTarget: {}", default_platform));
    path.push_back(std::to_string(importer()->find(platform_list())->children().size() - 1));
    return path;
}

} // namespace rampkit
