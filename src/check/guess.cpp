#include "check/guess.hpp"

#include "base/vec3.hpp"
#include "texture/codecs/png.hpp"
#include "texture/kind.hpp"

namespace rampkit {
namespace {

/// Whether one of the words starts a word of the name: "ToonRamp" has "ramp", "trampoline" not.
bool has_word(const fs::path& name, std::initializer_list<std::string_view> words) {
    const std::string text = path_text(name);
    const std::string lower = lowercase(text);
    for (const std::string_view word : words)
        for (size_t at = lower.find(word); at != std::string::npos; at = lower.find(word, at + 1)) {
            const size_t end = at + word.size();
            const auto is_break = [&](size_t i) {
                return i == 0 || i >= text.size() || !is_letter(text[i - 1]) ||
                       !is_letter(text[i]) || text[i] != lower[i];
            };
            if (word.size() > 3 ? is_break(at) || is_break(end) : is_break(at) && is_break(end))
                return true;
        }
    return false;
}

bool is_named_like_lookup(const fs::path& path) {
    return has_word(path.stem(), {"brdf", "lut", "matcap", "dfg"});
}

/// Nobody paints a ramp this large.
bool is_large_png(std::string_view head) {
    constexpr size_t width_offset = 16;
    constexpr int most_pages = 1024 / 256;
    const auto pages = [&](size_t offset) { return static_cast<uint8_t>(head[offset + 2]); };
    return head.starts_with(png_signature) && head.size() > width_offset + 8 &&
           pages(width_offset) > most_pages && pages(width_offset + 4) > most_pages;
}

struct LightnessCourse {
    int turns = 0;     ///< between rising and falling, noise aside
    float end_gap = 0; ///< between the first texel and the last
};

LightnessCourse course_through_middle(const Texture& texture, bool across) {
    constexpr float noise = 12.0F / 255;
    const auto lightness = [&](int i) {
        const auto [red, green, blue, alpha] =
            across ? texture.texel(i, texture.height() / 2) : texture.texel(texture.width() / 2, i);
        return (red + 2 * green + blue) / 4;
    };
    const int count = across ? texture.width() : texture.height();
    LightnessCourse course{.end_gap = std::abs(lightness(count - 1) - lightness(0))};
    float extreme = lightness(0);
    float heading = 0;
    for (int i = 1; i < count; ++i) {
        const float change = lightness(i) - extreme;
        if (change * heading > 0 || std::abs(change) > noise) {
            course.turns += change * heading < 0 ? 1 : 0;
            heading = change;
            extreme += change;
        }
    }
    return course;
}

using Rgba = std::array<float, 4>;

/// `radius` is 1 on the circle that fills the square.
Rgba texel_around_centre(const Texture& square, double degrees, double radius) {
    const auto index = [&](double share) {
        return std::clamp(static_cast<int>((1 + radius * share) / 2 * square.width()), 0,
                          square.width() - 1);
    };
    return square.texel(index(std::cos(degrees * degree)), index(std::sin(degrees * degree)));
}

float codes_apart(const Rgba& a, const Rgba& b) {
    float largest = 0;
    for (size_t i = 0; i < a.size(); ++i)
        largest = std::max(largest, std::abs(a[i] - b[i]));
    return 255 * largest;
}

} // namespace

bool has_picture_extension(std::string_view name) {
    constexpr auto extensions =
        std::to_array<std::string_view>({"png", "tga", "exr", "tif", "tiff", "ktx2", "dds", "vtf",
                                         "jpg", "jpeg", "bmp", "psd", "hdr", "webp"});
    const size_t dot = name.rfind('.');
    return dot != std::string_view::npos &&
           std::ranges::any_of(extensions, [&](std::string_view known) {
               return equal_ignoring_case(name.substr(dot + 1), known);
           });
}

bool is_named_like_ramp(const fs::path& path) {
    return has_word(path.stem(), {"ramp", "toon", "cel", "warp", "gradient", "sr"}) ||
           is_named_like_lookup(path) ||
           has_word(path.parent_path().filename(), {"ramp", "gradient", "warp"});
}

Glance glance_at(const fs::path& path) {
    const bool is_named = is_named_like_ramp(path);
    const Stream stream = open_to_read(path);
    if (!stream)
        return is_named ? Glance::worth_reading : Glance::not_a_ramp;
    std::setvbuf(stream.get(), nullptr, _IONBF, 0);
    std::array<char, 4096> buffer; // NOLINT(*-member-init)
    const auto read = [&] {
        return std::string_view(buffer.data(),
                                std::fread(buffer.data(), 1, buffer.size(), stream.get()));
    };
    const auto has_mark = [](std::string_view bytes) {
        return bytes.find(R"("kind":"texture")") != std::string_view::npos;
    };
    const std::string_view head = read();
    if (has_mark(head) || (is_named && !is_large_png(head)))
        return Glance::worth_reading;
    if (is_lfs_pointer(head))
        return Glance::lfs_pointer;
    const bool has_tail =
        head.size() == buffer.size() &&
        std::fseek(stream.get(), -static_cast<long>(buffer.size()), SEEK_END) == 0;
    return has_tail && has_mark(read()) ? Glance::worth_reading : Glance::not_a_ramp;
}

bool looks_like_ramp(const Texture& texture, const fs::path& path) {
    constexpr int most_turns = 6;
    constexpr float clear_gap = 0.15F;
    const TextureKind kind = find_layout(texture).kind;
    const LightnessCourse across = course_through_middle(texture, true);
    const LightnessCourse down = course_through_middle(texture, false);
    if (across.turns > most_turns || (kind != TextureKind::atlas && down.turns > most_turns))
        return false;
    // A tiling texture ends as it starts.
    const bool is_strip =
        texture.width() >= 4 * texture.height() || texture.height() >= 4 * texture.width();
    return is_strip || kind == TextureKind::flat || is_named_like_lookup(path) ||
           (kind == TextureKind::vertical_ramp ? down : across).end_gap > clear_gap;
}

bool looks_like_matcap(const Texture& texture) {
    constexpr int smallest = 32;
    constexpr float clearly = 8;
    if (texture.width() != texture.height() || texture.width() < smallest)
        return false;
    const Rgba corner = texture.texel(0, 0);
    int spokes = 0;
    int outlined = 0;
    int lit = 0;
    bool one_background = true;
    // Only near the diagonals is there room outside the disc.
    for (int quarter = 0; quarter < 4; ++quarter)
        for (int turn = 30; turn <= 60; turn += 6, ++spokes) {
            const auto at = [&](double radius) {
                return texel_around_centre(texture, 90 * quarter + turn, radius);
            };
            const float step = codes_apart(at(0.96), at(1.04));
            outlined += step > clearly && step > 2 * codes_apart(at(1.04), at(1.12)) ? 1 : 0;
            lit += codes_apart(at(0.6), corner) > clearly ? 1 : 0;
            one_background = one_background && codes_apart(at(1.08), corner) <= clearly / 2;
        }
    return 2 * outlined > spokes || (one_background && 4 * lit > spokes);
}

} // namespace rampkit
