// The `.import` files of Godot 3 and 4. What Godot keeps on the uniform is in godot_uniform.cpp.

#include "engine/engine.hpp"
#include "engine/settings_text.hpp"

namespace rampkit {
namespace {

/// The keys that the two versions name differently.
struct GodotKeys {
    std::string_view type;
    std::string_view mipmaps;
    std::string_view size_limit;
    std::string_view detect_3d;
    std::string_view detection_off;
    std::string_view high_quality;
};

constexpr GodotKeys godot3_keys{"StreamTexture", "flags/mipmaps", "size_limit",
                                "detect_3d",     "false",         "compress/bptc_ldr"};
constexpr GodotKeys godot4_keys{
    "CompressedTexture2D",  "mipmaps/generate", "process/size_limit", "detect_3d/compress_to", "0",
    "compress/high_quality"};

// By the numbers of Godot's enums.
constexpr std::array godot_wraps{Wrap::clamp, Wrap::repeat, Wrap::mirror};
constexpr std::array godot_modes{Compression::none, Compression::coarse, Compression::bc,
                                 Compression::none, Compression::coarse};
constexpr auto godot_remaps =
    std::to_array<std::string_view>({"process/channel_remap/red", "process/channel_remap/green",
                                     "process/channel_remap/blue", "process/channel_remap/alpha"});

std::string godot_wrap(Wrap wrap) {
    return std::to_string(std::ranges::find(godot_wraps, wrap) - godot_wraps.begin());
}

/// Null if the file imports something other than a texture.
const GodotKeys* godot_keys_of(const SettingsText& text) {
    const Field* importer = text.root().find({"remap", "importer"});
    if (importer == nullptr)
        text.fail(text.root(), "it has no [remap] section that names an importer");
    if (importer->unquoted() != "texture")
        return nullptr;
    const Field* type = text.root().find({"remap", "type"});
    // Godot leaves the type out after an import that failed.
    const bool is_3 = type != nullptr ? type->unquoted() == godot3_keys.type
                                      : text.root().find({"params", "flags/repeat"}) != nullptr;
    return is_3 ? &godot3_keys : &godot4_keys;
}

class GodotImport {
public:
    GodotImport(const Sidecar& sidecar, const GodotKeys& keys)
        : text_(sidecar, Dialect::godot), keys_(keys), is_3_(&keys == &godot3_keys),
          size_(sidecar.texture_size) {
        if (godot_keys_of(text_) != &keys)
            throw Error(place_of(sidecar.file),
                        fmt::format("the sidecar is not that of a Godot {} texture", is_3_ ? 3 : 4),
                        "name the engine that the project uses, or delete the sidecar");
    }

    [[nodiscard]] std::vector<ImportCase> cases() const {
        std::vector<ImportCase> found{read_usual()};
        Origin detection;
        const int target = text_.integer(params(), keys_.detect_3d, 1, 0, 2, &detection);
        if (target == 0)
            return found;
        // The editor rewrites the sidecar when it first sees the texture used in 3D.
        ImportCase later = found[0];
        later.condition = "once it is used in 3D";
        later.pending = true;
        ImportSettings rewritten{.mipmaps = true,
                                 .compression = target == 2 ? Compression::coarse : Compression::bc,
                                 .trilinear = true};
        if (is_3_) {
            rewritten.wrap_u = rewritten.wrap_v = Wrap::repeat;
            rewritten.filter = Filter::bilinear;
        }
        for (const Aspect aspect :
             {Aspect::wrap_u, Aspect::wrap_v, Aspect::filter, Aspect::mipmaps, Aspect::compression})
            if (rewritten.knows(aspect)) {
                later.settings.take(rewritten, aspect);
                later.origin(aspect) = detection;
            }
        found.push_back(std::move(later));
        return found;
    }

    std::string edited(const ImportChange& change) && {
        const std::vector<ImportCase> all = cases();
        const ImportCase& now = all[0];
        const ImportSettings& wanted = change.wanted;
        if (change.concerns(now, Aspect::wrap_u) || change.concerns(now, Aspect::wrap_v))
            set("flags/repeat", godot_wrap(wanted.wrap_u ? *wanted.wrap_u : *wanted.wrap_v));
        if (change.concerns(now, Aspect::filter))
            set("flags/filter", fmt::format("{}", wanted.filter == Filter::bilinear));
        if (change.concerns(now, Aspect::mipmaps))
            set(keys_.mipmaps, fmt::format("{}", *wanted.mipmaps));
        if (change.concerns(now, Aspect::compression))
            set("compress/mode", "0");
        if (change.concerns(now, Aspect::resize) && now.settings.resize->applied_to(size_) != size_)
            set(keys_.size_limit, "0");
        if (change.concerns(now, Aspect::channels))
            restore_channels();
        if (change.concerns(now, Aspect::alpha)) {
            set("process/fix_alpha_border", "false");
            restore("process/premult_alpha", "false");
        }
        // Detection would undo what is mended here.
        for (size_t i = 0; i < aspect_count && all.size() > 1; ++i)
            if (all[1].settings.differs(wanted, static_cast<Aspect>(i)) &&
                all[1].origins[i].written.find(keys_.detect_3d) != std::string::npos)
                set(keys_.detect_3d, keys_.detection_off);
        return text_.text();
    }

private:
    [[nodiscard]] const Field* params() const { return text_.root().find("params"); }
    void set(std::string_view key, std::string_view value) {
        text_.set({"params", std::string(key)}, value);
    }
    /// Sets a key to its default, which a missing key has already.
    void restore(std::string_view key, std::string_view value) {
        if (params()->find(key) != nullptr)
            set(key, value);
    }

    void restore_channels() {
        restore("process/invert_color", "false");
        restore("process/normal_map_invert_y", "false");
        for (size_t i = 0; i < godot_remaps.size(); ++i)
            restore(godot_remaps[i], std::to_string(i));
    }

    [[nodiscard]] ImportCase read_usual() const {
        ImportCase import;
        ImportSettings& settings = import.settings;
        if (is_3_) {
            settings.wrap_u = settings.wrap_v = godot_wraps[static_cast<size_t>(
                text_.integer(params(), "flags/repeat", 0, 0, 2, &import.origin(Aspect::wrap_u)))];
            import.origin(Aspect::wrap_v) = import.origin(Aspect::wrap_u);
            settings.filter =
                text_.flag(params(), "flags/filter", true, &import.origin(Aspect::filter))
                    ? Filter::bilinear
                    : Filter::point;
        }
        settings.mipmaps =
            text_.flag(params(), keys_.mipmaps, false, &import.origin(Aspect::mipmaps));
        settings.trilinear = true;
        settings.compression = godot_modes[static_cast<size_t>(text_.integer(
            params(), "compress/mode", 0, 0, is_3_ ? 3 : 4, &import.origin(Aspect::compression)))];
        if (settings.compression == Compression::bc &&
            text_.flag(params(), keys_.high_quality, false))
            settings.compression = Compression::fine;
        settings.resize = {PowerOfTwo::keep, text_.integer(params(), keys_.size_limit, 0, 0, 32768,
                                                           &import.origin(Aspect::resize))};
        settings.png_gamma = true;
        Origin* alpha = &import.origin(Aspect::alpha);
        settings.alpha =
            text_.flag(params(), "process/premult_alpha", false, alpha) ? AlphaImport::premultiplied
            : text_.flag(params(), "process/fix_alpha_border", true, alpha) ? AlphaImport::bled
                                                                            : AlphaImport::kept;
        settings.channels = read_channels(import.origin(Aspect::channels));
        return import;
    }

    Swizzle read_channels(Origin& origin) const {
        if (text_.flag(params(), "process/invert_color", false, &origin))
            return {4, 5, 6, 3};
        if (text_.flag(params(), "process/normal_map_invert_y", false, &origin))
            return {0, 5, 2, 3};
        Swizzle swizzle = same_channels;
        for (size_t i = 0; i < swizzle.size(); ++i) {
            Origin remap;
            // After the inverses, Godot has "unused", zero and one.
            const int source = text_.integer(params(), godot_remaps[i], swizzle[i], 0, 10, &remap);
            if (source != swizzle[i])
                origin = std::move(remap);
            swizzle[i] = source < 8 ? source : source == 10 || (source == 8 && i == 3) ? 9 : 8;
        }
        return swizzle;
    }

    SettingsText text_;
    const GodotKeys& keys_;
    bool is_3_;
    Size size_;
};

template <const GodotKeys& Keys>
std::vector<ImportCase> read_godot(const Sidecar& sidecar) {
    std::vector<ImportCase> cases = GodotImport(sidecar, Keys).cases();
    // No setting keeps Godot 3 from cutting a 16-bit PNG to 8 bits.
    if (&Keys == &godot3_keys && sidecar.texture_depth == Depth::u16 &&
        cases[0].settings.compression == Compression::none) {
        cases[0].settings.compression = Compression::eight_bit;
        cases[0].origin(Aspect::compression) = {};
    }
    return cases;
}

template <const GodotKeys& Keys>
std::string edit_godot(const Sidecar& sidecar, const ImportChange& change) {
    return GodotImport(sidecar, Keys).edited(change);
}

/// Godot adds the paths, the uid and the other keys when it first imports the texture.
template <const GodotKeys& Keys>
std::string create_godot(const Handover& texture) {
    const SamplerState& sampler = texture.sampler;
    const std::string sampling =
        &Keys != &godot3_keys
            ? ""
            : fmt::format("flags/repeat={}\nflags/filter={}\nflags/srgb={:d}\n",
                          godot_wrap(sampler.wrap_u), sampler.filter == Filter::bilinear,
                          sampler.decode_srgb);
    return fmt::format(R"([remap]

importer="texture"
type="{}"

[params]

compress/mode=0
{}{}=false
process/fix_alpha_border=false
process/premult_alpha=false
{}=0
{}={}
)",
                       Keys.type, sampling, Keys.mipmaps, Keys.size_limit, Keys.detect_3d,
                       Keys.detection_off);
}

} // namespace

const Engine* godot_of(const Sidecar& sidecar) {
    const GodotKeys* keys = godot_keys_of(SettingsText(sidecar, Dialect::godot));
    return keys == nullptr ? nullptr : keys == &godot3_keys ? &godot3_engine : &godot4_engine;
}

const Engine godot3_engine{"godot3",
                           "Godot",
                           ".png .exr .tga",
                           ".import",
                           create_godot<godot3_keys>,
                           std::nullopt,
                           read_godot<godot3_keys>,
                           edit_godot<godot3_keys>};
const Engine godot4_engine{"godot4",
                           "Godot",
                           ".png .exr .tga",
                           ".import",
                           create_godot<godot4_keys>,
                           std::nullopt,
                           read_godot<godot4_keys>,
                           edit_godot<godot4_keys>};

} // namespace rampkit
