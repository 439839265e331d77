// Unity's `.meta` files, from version 2 of TextureImporter on.

#include "base/hash.hpp"
#include "engine/engine.hpp"
#include "engine/settings_text.hpp"

#include <atomic>
#include <bit>
#include <random>

namespace rampkit {
namespace {

constexpr std::string_view texture_importer = "TextureImporter";
/// For DDS and KTX files, whose texels Unity takes as they are.
constexpr std::string_view container_importer = "IHVImageFormatImporter";
constexpr std::string_view default_platform = "DefaultTexturePlatform";
constexpr int unity_identity_swizzle = 0x03020100;

// By the numbers of Unity's enums. Mirror Once is Mirror wherever a lookup is above -1 and below 1.
constexpr std::array unity_wraps{Wrap::repeat, Wrap::clamp, Wrap::mirror, Wrap::mirror};
constexpr std::array unity_roundings{PowerOfTwo::keep, PowerOfTwo::nearest, PowerOfTwo::larger,
                                     PowerOfTwo::smaller};
constexpr std::array unity_qualities{Compression::none, Compression::bc, Compression::fine,
                                     Compression::bc};

enum UnityTextureType { normal_map = 1, sprite = 8, single_channel = 10 };

std::string unity_wrap(Wrap wrap) {
    return std::to_string(std::ranges::find(unity_wraps, wrap) - unity_wraps.begin());
}

std::string unity_flag(bool on) {
    return on ? "1" : "0";
}

std::string unity_size_limit(Size size) {
    return std::to_string(
        std::bit_ceil(static_cast<unsigned>(std::max({2048, size.width, size.height}))));
}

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

/// The entry of `platformSettings` that a case comes from.
struct UnityTarget {
    ImportCase import;
    KeyPath path;
    bool named_format = false;
};

class UnityMeta {
public:
    explicit UnityMeta(const Sidecar& sidecar)
        : text_(sidecar, Dialect::unity), size_(sidecar.texture_size),
          depth_(sidecar.texture_depth) {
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

    [[nodiscard]] std::vector<UnityTarget> targets() const {
        if (!is_known())
            return {{}};
        UnityTarget usual{read_common()};
        if (importer_ == container_importer)
            return {usual};
        std::vector<UnityTarget> overrides;
        const Field* list = importer()->find(platform_list());
        const Field* usual_entry = old_layout_ ? importer() : nullptr;
        usual.path = old_layout_ ? KeyPath{importer_} : KeyPath{};
        size_t index = 0;
        for (const Field* entry :
             list == nullptr ? std::vector<const Field*>{} : list->children()) {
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

    std::string edited(const ImportChange& change) && {
        if (importer_.empty()) {
            importer_ = texture_importer;
            text_.set({importer_, "serializedVersion"}, "11");
        }
        if (!is_known())
            text_.fail(*importer(), "it imports the file with " + importer_ + ", not as a texture");
        const std::vector<UnityTarget> all = targets();
        edit_common(all[0].import, {change.wanted});
        for (const UnityTarget& target : all)
            edit_platform(target, change);
        return text_.text();
    }

private:
    [[nodiscard]] bool is_known() const {
        return importer_ == texture_importer || importer_ == container_importer;
    }
    [[nodiscard]] const Field* importer() const { return text_.root().find(importer_); }
    [[nodiscard]] std::string platform_list() const {
        return old_layout_ ? "buildTargetSettings" : "platformSettings";
    }
    [[nodiscard]] std::string wrap_key(Aspect axis) const {
        const bool one_for_all = importer()->find({"textureSettings", "wrapMode"}) != nullptr;
        return one_for_all || old_layout_ ? "wrapMode" : axis == Aspect::wrap_u ? "wrapU" : "wrapV";
    }

    [[nodiscard]] ImportCase read_common() const {
        ImportCase import;
        ImportSettings& settings = import.settings;
        const Field* sampler = importer()->find("textureSettings");
        const auto wrap = [&](Aspect axis) {
            const int mode =
                text_.integer(sampler, wrap_key(axis), -1, -1, 3, &import.origin(axis));
            return unity_wraps[static_cast<size_t>(std::max(mode, 0))];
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
            settings.srgb =
                text_.flag(importer(), "sRGBTexture", true, &import.origin(Aspect::srgb));
        return import;
    }

    [[nodiscard]] Swizzle read_channels(Origin& origin) const {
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
            text_.integer(importer(), "swizzle", unity_identity_swizzle, 0, 0x09090909, &origin);
        Swizzle channels{};
        for (size_t i = 0; i < 4; ++i)
            channels[i] = std::min(swizzle >> (8 * i) & 255, 9);
        return channels;
    }

    void read_processing(ImportCase& import) const {
        ImportSettings& settings = import.settings;
        const Field* mipmaps = importer()->find("mipmaps");
        settings.mipmaps =
            text_.flag(mipmaps, "enableMipMap", true, &import.origin(Aspect::mipmaps));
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

    void read_platform(const Field* entry, std::string_view name, UnityTarget& target) const {
        ImportSettings& settings = target.import.settings;
        Origin limit;
        const Size rounded = settings.resize->applied_to(size_);
        settings.resize->largest_side =
            text_.integer(entry, "maxTextureSize", 2048, 1, 32768, &limit);
        const Size size = settings.resize->applied_to(size_);
        if (size != rounded)
            target.import.origin(Aspect::resize) = std::move(limit);

        Origin* origin = &target.import.origin(Aspect::compression);
        const int format = text_.integer(entry, "textureFormat", -1, -10, 1000, origin);
        target.named_format = old_layout_ || format >= 0;
        settings.compression =
            target.named_format ? unity_format(format, depth_)
                                : unity_qualities[static_cast<size_t>(
                                      text_.integer(entry, "textureCompression", 1, 0, 3, origin))];
        const bool mobile =
            name == "Android" || name == "iPhone" || name == "iOS" || name == "tvOS";
        if (mobile && format < 0 && settings.compression == Compression::bc)
            settings.compression = Compression::coarse;
    }

    void edit_common(const ImportCase& now, const ImportChange& change) {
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
            restore("swizzle", unity_identity_swizzle);
        }
        if (change.concerns(now, Aspect::alpha)) {
            restore(old_layout_ ? "grayScaleToAlpha" : "alphaUsage", old_layout_ ? 0 : 1);
            restore("alphaIsTransparency", 0);
        }
        if (wanted.resize && now.settings.resize &&
            now.settings.resize->power_of_two != wanted.resize->power_of_two)
            text_.set({importer_, "nPOTScale"}, "0");
    }

    /// Sets a key to its default, which a missing key has already.
    void restore(const std::string& key, int value) {
        if (importer()->find(key) != nullptr)
            text_.set({importer_, key}, std::to_string(value));
    }

    void edit_platform(UnityTarget target, const ImportChange& change) {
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

    KeyPath add_default_platform() {
        KeyPath path{importer_, platform_list()};
        if (importer()->find(platform_list()) == nullptr)
            text_.set(path, "");
        text_.append(path,
                     fmt::format("- serializedVersion: 3\n  buildTarget: {}", default_platform));
        path.push_back(std::to_string(importer()->find(platform_list())->children().size() - 1));
        return path;
    }

    SettingsText text_;
    Size size_;
    Depth depth_;
    std::string importer_; ///< empty in a file that holds only the GUID
    bool old_layout_ = false;
};

std::vector<ImportCase> read_unity(const Sidecar& sidecar) {
    std::vector<ImportCase> cases;
    for (UnityTarget& target : UnityMeta(sidecar).targets()) {
        ImportSettings& settings = target.import.settings;
        // Unity falls back to no compression for a size that does not fill whole blocks.
        const auto fills_blocks = [](int side) { return side % 4 == 0 || side <= 2; };
        if (settings.compression == Compression::bc) {
            const Size size = settings.resize->applied_to(sidecar.texture_size);
            if (!fills_blocks(size.width) || !fills_blocks(size.height))
                settings.compression = Compression::none;
        }
        cases.push_back(std::move(target.import));
    }
    return cases;
}

std::string edit_unity(const Sidecar& sidecar, const ImportChange& change) {
    return UnityMeta(sidecar).edited(change);
}

/// Random, and not made from the path: a texture may be moved, and another take its place.
std::string new_guid() {
    static const std::string nonce = [] {
        std::random_device entropy;
        return fmt::format("{} {} {} {} ", entropy(), entropy(), entropy(), entropy());
    }();
    static std::atomic<unsigned> serial{0};
    const std::string seed = nonce + std::to_string(serial++);
    return hash_text(seed, 1) + hash_text(seed, 2);
}

std::string create_unity(const Handover& texture) {
    const SamplerState& sampler = texture.sampler;
    const std::string head = fmt::format("fileFormatVersion: 2\nguid: {}\n", new_guid());
    const std::string sampling =
        fmt::format(R"(  textureSettings:
    serializedVersion: 2
    filterMode: {0}
    aniso: 0
    mipBias: 0
    wrapU: {1}
    wrapV: {2}
    wrapW: {1}
)",
                    unity_flag(sampler.filter == Filter::bilinear), unity_wrap(sampler.wrap_u),
                    unity_wrap(sampler.wrap_v));
    if (extension_of(texture.file) == ".dds")
        return fmt::format("{}{}:\n{}  sRGBTexture: {}\n", head, container_importer, sampling,
                           unity_flag(sampler.decode_srgb));
    return head + fmt::format(R"(TextureImporter:
  serializedVersion: 11
  mipmaps:
    enableMipMap: 0
    sRGBTexture: {}
{}  nPOTScale: 0
  alphaUsage: 1
  alphaIsTransparency: 0
  textureType: 0
  textureShape: 1
  platformSettings:
  - serializedVersion: 3
    buildTarget: DefaultTexturePlatform
    maxTextureSize: {}
    textureFormat: -1
    textureCompression: 0
    overridden: 0
)",
                              unity_flag(sampler.decode_srgb), sampling,
                              unity_size_limit(texture.size));
}

} // namespace

const Engine unity_engine{"unity",    "Unity",      ".png .exr .tga .tif .tiff .dds",
                          ".meta",    create_unity, std::nullopt,
                          read_unity, edit_unity};

} // namespace rampkit
