#pragma once

// Unity's `.meta` files, from version 2 of TextureImporter on.

#include "engine/settings_text.hpp"

namespace rampkit {

inline constexpr std::string_view texture_importer = "TextureImporter";
/// For DDS and KTX files, whose texels Unity takes as they are.
inline constexpr std::string_view container_importer = "IHVImageFormatImporter";

// Settings as a `.meta` file spells them.
std::string unity_wrap(Wrap wrap);
std::string unity_flag(bool on);
std::string unity_size_limit(Size size);

/// Read in unity_meta_read.cpp, and edited in unity_meta_edit.cpp.
class UnityMeta {
public:
    explicit UnityMeta(const Sidecar& sidecar);

    [[nodiscard]] std::vector<ImportCase> cases() const;
    std::string edited(const ImportChange& change) &&;

    /// By the numbers of Unity's enum. Mirror Once is Mirror wherever a lookup is above -1 and
    /// below 1.
    static constexpr std::array wraps{Wrap::repeat, Wrap::clamp, Wrap::mirror, Wrap::mirror};

private:
    static constexpr std::string_view default_platform = "DefaultTexturePlatform";
    static constexpr int identity_swizzle = 0x03020100;
    enum TextureType { normal_map = 1, sprite = 8, single_channel = 10 };

    /// The entry of `platformSettings` that a case comes from.
    struct Target {
        ImportCase import;
        KeyPath path;
        bool named_format = false;
    };

    [[nodiscard]] bool is_known() const {
        return importer_ == texture_importer || importer_ == container_importer;
    }
    [[nodiscard]] const Field* importer() const { return text_.root().find(importer_); }
    [[nodiscard]] std::string platform_list() const {
        return old_layout_ ? "buildTargetSettings" : "platformSettings";
    }
    [[nodiscard]] std::string wrap_key(Aspect axis) const;

    [[nodiscard]] std::vector<Target> targets() const;
    [[nodiscard]] ImportCase read_common() const;
    [[nodiscard]] Swizzle read_channels(Origin& origin) const;
    void read_processing(ImportCase& import) const;
    void read_platform(const Field* entry, std::string_view name, Target& target) const;

    void edit_common(const ImportCase& now, const ImportChange& change);
    /// Sets a key to its default, which a missing key has already.
    void restore(const std::string& key, int value);
    void edit_platform(Target target, const ImportChange& change);
    KeyPath add_default_platform();

    SettingsText text_;
    Size size_;
    Depth depth_;
    std::string importer_; ///< empty in a file that holds only the GUID
    bool old_layout_ = false;
};

} // namespace rampkit
