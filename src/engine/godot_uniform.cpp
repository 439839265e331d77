#include "engine/godot_uniform.hpp"

#include "base/scanned_text.hpp"

#include <fmt/core.h>

namespace rampkit {
namespace {

/// Words and single marks, without comments.
std::vector<std::string_view> shader_tokens(std::string_view text) {
    std::vector<std::string_view> tokens;
    while (!(text = trim(text)).empty()) {
        size_t length = 1;
        if (text.starts_with("//")) {
            length = text.find_first_of("\r\n");
        } else if (text.starts_with("/*")) {
            length = std::min(text.find("*/", 2), text.size()) + 2;
        } else {
            while (is_name_character(text[0]) && length < text.size() &&
                   is_name_character(text[length]))
                ++length;
            tokens.push_back(text.substr(0, length));
        }
        text.remove_prefix(std::min(length, text.size()));
    }
    return tokens;
}

} // namespace

GodotUniform::GodotUniform(std::string_view text, const fs::path& file, std::string_view name,
                           bool godot4)
    : text_(text), godot4_(godot4), place_(place_of(file)) {
    const std::vector<std::string_view> tokens = shader_tokens(text);
    std::vector<std::string_view> samplers;
    bool in_uniform = false;
    for (size_t i = 1; i < tokens.size(); ++i) {
        in_uniform = tokens[i - 1] == "uniform" || (in_uniform && tokens[i - 1] != ";");
        canvas_ = canvas_ || (tokens[i - 1] == "shader_type" && tokens[i] == "canvas_item");
        if (!in_uniform || tokens[i - 1] != "sampler2D")
            continue;
        samplers.push_back(tokens[i]);
        if (tokens[i] != name)
            continue;
        name_ = tokens[i];
        place_ =
            place_at_offset(text, static_cast<size_t>(name_.data() - text.data()), place_.file);
        read_hints(std::span(tokens).subspan(i));
        return;
    }
    throw Error(place_, "the shader has no uniform sampler2D " + in_quotes(name),
                samplers.empty() ? "name the shader that reads the ramp"
                                 : suggestion(name, samplers));
}

void GodotUniform::read_hints(std::span<const std::string_view> tokens) {
    if (tokens.size() > 3 && tokens[1] == "[" && tokens[3] == "]")
        tokens = tokens.subspan(3);
    before_hints_ = tokens[0];
    for (; tokens.size() > 2 && (tokens[1] == ":" || tokens[1] == ",");
         tokens = tokens.subspan(2)) {
        if (!is_name_character(tokens[2][0]))
            throw Error(place_, in_quotes(tokens[2]) + " stands where a hint belongs",
                        "correct the uniform, which Godot cannot read either");
        separators_.push_back(tokens[1]);
        hints_.push_back(tokens[2]);
    }
}

std::string_view GodotUniform::hint_starting(std::string_view prefix) const {
    const auto found = std::ranges::find_if(
        hints_, [&](std::string_view hint) { return hint.starts_with(prefix); });
    return found == hints_.end() ? std::string_view() : *found;
}

std::string_view GodotUniform::color_hint() const {
    for (const std::string_view hint : {"source_color", "hint_albedo", "hint_black_albedo"})
        if (const std::string_view found = hint_starting(hint); !found.empty())
            return found;
    return {};
}

void GodotUniform::apply_to(ImportCase& import) const {
    const auto origin = [&](std::string_view hint, std::string_view lacking) {
        return Origin{place_, hint.empty() ? fmt::format("the uniform lacks {}", lacking)
                                           : std::string(hint)};
    };
    ImportSettings& settings = import.settings;
    if (!canvas_) {
        settings.srgb = !color_hint().empty();
        import.origin(Aspect::srgb) =
            origin(color_hint(), godot4_ ? "source_color" : "hint_albedo");
    }
    if (const std::string_view hint = hint_starting("repeat_");
        godot4_ && !(canvas_ && hint.empty())) {
        settings.wrap_u = settings.wrap_v = hint == "repeat_disable" ? Wrap::clamp : Wrap::repeat;
        import.origin(Aspect::wrap_u) = import.origin(Aspect::wrap_v) =
            origin(hint, "repeat_disable");
    }
    if (const std::string_view hint = hint_starting("filter_");
        godot4_ && !(canvas_ && hint.empty())) {
        settings.filter = hint.starts_with("filter_nearest") ? Filter::point : Filter::bilinear;
        import.origin(Aspect::filter) = origin(hint, "filter_nearest");
        if (!hint.empty() && hint.find("_mipmap") == std::string_view::npos)
            settings.mipmaps = false;
    }
}

std::string GodotUniform::edited(const ImportSettings& wanted) const {
    std::vector<std::string_view> hints = hints_;
    const auto put = [&](std::string_view earlier, std::string_view hint) {
        const auto found = std::ranges::find(hints, earlier);
        if (found == hints.end())
            hints.push_back(hint);
        else
            *found = hint;
    };
    if (wanted.srgb && *wanted.srgb == color_hint().empty())
        put(color_hint(), !*wanted.srgb ? "" : godot4_ ? "source_color" : "hint_albedo");
    if (const auto wrap = wanted.wrap_u ? wanted.wrap_u : wanted.wrap_v; wrap && godot4_)
        put(hint_starting("repeat_"), wrap == Wrap::repeat ? "repeat_enable" : "repeat_disable");
    if (wanted.filter && godot4_)
        put(hint_starting("filter_"),
            wanted.filter == Filter::point ? "filter_nearest" : "filter_linear");
    std::string result = with_hints(std::move(hints));
    const GodotUniform after(result, to_path(place_.file), name_, godot4_);
    if (wanted.srgb && *wanted.srgb == after.color_hint().empty())
        throw Error(place_, "the uniform has more than one colour hint", "remove all but one");
    return result;
}

/// `hints` lines up with `hints_` and may go on after it. One may be empty, to remove it. Comments
/// and line breaks between them stay.
std::string GodotUniform::with_hints(std::vector<std::string_view> hints) const {
    const auto gone = static_cast<size_t>(std::ranges::find(hints, "") - hints.begin());
    if (gone < hints_.size() && hints.size() > hints_.size()) {
        hints[gone] = hints.back();
        hints.pop_back();
    }
    TextEdits edits(text_);
    const auto remove_pair = [&](std::string_view first, std::string_view second) {
        const std::string_view between(first.end(), second.begin());
        edits.replace({first.begin(), second.end()},
                      trim(between).empty() ? "" : std::string(between));
    };
    for (size_t i = 0; i < hints_.size(); ++i) {
        if (!hints[i].empty())
            edits.replace(hints_[i], std::string(hints[i]));
        else if (i == 0 && hints_.size() > 1)
            remove_pair(
                {hints_[0].begin() - (hints_[0].begin()[-1] == ' ' ? 1 : 0), hints_[0].end()},
                separators_[1]);
        else
            remove_pair({separators_[i].begin() - (separators_[i].begin()[-1] == ' ' ? 1 : 0),
                         separators_[i].end()},
                        hints_[i]);
    }
    const std::string_view last = hints_.empty() ? before_hints_ : hints_.back();
    if (hints.size() > hints_.size())
        edits.replace(last.substr(last.size()), (hints_.empty() ? " : " : ", ") +
                                                    join(std::span(hints).subspan(hints_.size())));
    return edits.result();
}

} // namespace rampkit
