// UnityEngine.Gradient, wherever a text asset holds one.

#include "base/scanned_text.hpp"
#include "gradient/formats/reading.hpp"

namespace rampkit {
namespace {

class UnityGradient {
public:
    UnityGradient(const ScannedText& text, const Field& map) : text_(text), map_(map) {}

    [[nodiscard]] ForeignGradient read() const {
        enum Mode { blend, fixed, perceptual };
        const int mode =
            map_.find("m_Mode") != nullptr ? integer("m_Mode", blend, perceptual) : blend;
        const bool linear =
            map_.find("m_ColorSpace") != nullptr && integer("m_ColorSpace", -1, 1) == 1;
        const Space stored = linear ? Space::linear : Space::srgb;

        // Key i holds the i-th colour and the i-th alpha, which have nothing to do with each other.
        constexpr int most_keys = 8;
        GradientSpec spec;
        for (int i = 0; i < integer("m_NumColorKeys", 1, most_keys); ++i) {
            const std::array<double, 4> rgba = key(i);
            spec.stops.push_back({time("ctime", i),
                                  {stored, {rgba[0], rgba[1], rgba[2]}},
                                  {mode == perceptual ? Space::oklab : stored}});
        }
        for (int i = 0; i < integer("m_NumAlphaKeys", 1, most_keys); ++i)
            spec.alpha_stops.push_back({time("atime", i), {.alpha = saturate(key(i)[3])}});
        if (mode == fixed) {
            hold_leftwards(spec.stops);
            hold_leftwards(spec.alpha_stops);
        }
        detect_hdr(spec, text_.place(map_));
        return {std::move(spec)};
    }

private:
    /// In Fixed mode a key colours the span to its left.
    static void hold_leftwards(std::vector<Stop>& stops) {
        std::ranges::stable_sort(stops, {}, &Stop::at);
        double start = 0;
        for (Stop& stop : stops) {
            std::swap(stop.at, start);
            stop.onward.ease.kind = Ease::Kind::step;
        }
    }

    [[noreturn]] void fail(const Field& at, const std::string& problem) const {
        throw Error(text_.place(at), problem, "restore the file, or have Unity save it again");
    }

    [[nodiscard]] const Field& field(std::string_view name) const {
        if (const Field* found = map_.find(name))
            return *found;
        fail(map_, fmt::format("the gradient has no {}", name));
    }

    [[nodiscard]] int integer(std::string_view name, int lowest, int highest) const {
        const double value = text_.number(field(name));
        if (value < lowest || value > highest)
            fail(field(name),
                 fmt::format("{} is {}, not from {} to {}", name, value, lowest, highest));
        return static_cast<int>(value);
    }

    [[nodiscard]] double time(std::string_view prefix, int index) const {
        constexpr int end = 65535;
        return integer(fmt::format("{}{}", prefix, index), 0, end) / double{end};
    }

    [[nodiscard]] std::array<double, 4> key(int index) const {
        const Field& written = field(fmt::format("key{}", index));
        std::array<double, 4> rgba{};
        for (size_t i = 0; i < rgba.size(); ++i)
            rgba[i] = channel(written, i);
        return rgba;
    }

    [[nodiscard]] double channel(const Field& color, size_t index) const {
        // Old files pack the bytes, with red lowest.
        if (const Field* packed = color.find("rgba"))
            return (static_cast<uint32_t>(clamp(text_.number(*packed), 0, UINT32_MAX)) >>
                        8 * index &
                    255) /
                   255.0;
        const std::string_view name = std::string_view("rgba").substr(index, 1);
        if (const Field* own_line = color.find(name))
            return text_.number(*own_line);
        if (const size_t at = color.value.find(std::string(name) + ":");
            at != std::string_view::npos) {
            std::string_view rest = trim(color.value.substr(at + 2));
            if (const std::optional<double> value = take_number(rest))
                return *value;
        }
        fail(color, fmt::format("{} is not a colour", color.key));
    }

    const ScannedText& text_;
    const Field& map_;
};

struct UnityScope {
    const Field* field;
    std::string_view name; ///< its m_Name
};

/// The nearest m_Name, then the keys from there down. A library's entry has its name alone.
std::string unity_gradient_name(std::span<const UnityScope> scopes) {
    std::vector<std::string_view> words;
    for (const UnityScope& scope : scopes) {
        if (!scope.name.empty())
            words = {scope.name};
        else if (scope.field->key != "-")
            words.push_back(scope.field->key);
    }
    if (scopes.back().field->key == "m_Gradient" && scopes.size() > 1 &&
        scopes[scopes.size() - 2].field->key == "-")
        return std::string(scopes[scopes.size() - 2].name);
    return join(words, ".");
}

} // namespace

GradientEntries read_unity_gradients(std::string_view text, const std::string& file) {
    if (text.find('\0') != std::string_view::npos)
        throw Error({file}, "this is a binary asset",
                    "set Unity's Asset Serialization to Force Text, and save it again");
    const auto scanned = std::make_shared<const ScannedText>(text, Dialect::unity, file);
    GradientEntries entries;
    std::vector<UnityScope> scopes;
    for (const Field& field : std::span(scanned->fields()).subspan(1)) {
        if (field.descendants == 0)
            continue;
        while (!scopes.empty() && &field > scopes.back().field + scopes.back().field->descendants)
            scopes.pop_back();
        const Field* name = field.find("m_Name");
        scopes.push_back({&field, name != nullptr ? name->unquoted() : ""});
        if (field.find("key0") != nullptr && field.find("ctime0") != nullptr)
            entries.push_back({unity_gradient_name(scopes), [scanned, map = &field] {
                                   return UnityGradient(*scanned, *map).read();
                               }});
    }
    return entries;
}

} // namespace rampkit
