#include "engine/settings_text.hpp"

#include <fmt/core.h>

namespace rampkit {

SettingsText::SettingsText(const Sidecar& sidecar, Dialect dialect)
    : dialect_(dialect), file_(path_text(sidecar.file)), scanned_(sidecar.bytes, dialect, file_) {}

void SettingsText::fail(const Field& field, std::string_view cause) const {
    throw Error(scanned_.place(field), fmt::format("the sidecar is damaged: {}", cause),
                "restore it from version control, or have the engine write it again");
}

int SettingsText::integer(const Field* parent, std::string_view key, int fallback, int lowest,
                          int highest, Origin* origin) const {
    const Field* field = parent == nullptr ? nullptr : parent->find(key);
    if (origin != nullptr && field == nullptr)
        *origin = {{file_}, fmt::format("the default for {}", key)};
    if (field == nullptr)
        return fallback;
    const std::optional<double> value = field->value == "true"    ? 1
                                        : field->value == "false" ? 0
                                                                  : parse_number(field->value);
    if (!value || *value < lowest || *value > highest || *value != std::floor(*value))
        fail(*field, fmt::format("{} cannot be {}", key, in_quotes(field->value)));
    if (origin != nullptr)
        *origin = {
            scanned_.place(*field),
            std::string(key).append(dialect_ == Dialect::unity ? ": " : "=").append(field->value)};
    return static_cast<int>(*value);
}

const Field* SettingsText::find(std::span<const std::string> path) const {
    const Field* field = &root();
    for (size_t i = 0; i < path.size() && field != nullptr; ++i) {
        if (!is_digit(path[i][0])) {
            field = field->find(path[i]);
            continue;
        }
        const std::vector<const Field*> items = field->children();
        const size_t index = std::stoul(path[i]);
        field = index < items.size() ? items[index] : nullptr;
    }
    return field;
}

void SettingsText::apply(const TextEdits& edits) {
    edited_ = edits.result();
    scanned_ = ScannedText(edited_, dialect_, file_);
}

void SettingsText::set(const KeyPath& path, std::string_view value) {
    put(path, value);
    // Among damaged lines a new one can end up elsewhere, where the engine would not see it.
    if (const Field* field = find(path); field == nullptr || field->value != value)
        fail(root(), fmt::format("{} cannot be set in it", path.back()));
}

void SettingsText::put(const KeyPath& path, std::string_view value) {
    if (const Field* field = find(path)) {
        TextEdits edits(scanned_.text());
        edits.replace(field->value, std::string(value));
        return apply(edits);
    }
    const KeyPath parent(path.begin(), path.end() - 1);
    if (dialect_ == Dialect::godot) {
        if (find(parent) == nullptr)
            append({}, fmt::format("\n[{}]", parent[0]));
        return append(parent, fmt::format("{}={}", path.back(), value));
    }
    if (find(parent) == nullptr)
        set(parent, "");
    append(parent, fmt::format("{}:{}{}", path.back(), value.empty() ? "" : " ", value));
}

void SettingsText::append(const KeyPath& path, std::string_view lines) {
    const Field* found = find(path);
    if (found == nullptr) // what was just added did not land inside its parent
        fail(root(), "its indentation is uneven");
    const Field& parent = *found;
    const Field& last = *(&parent + parent.descendants);
    TextEdits edits(scanned_.text());
    std::string indent;
    if (dialect_ == Dialect::unity) {
        if (parent.value == "[]" || parent.value == "{}")
            edits.replace(parent.value, "");
        else if (!parent.value.empty())
            fail(parent, fmt::format("{} holds a value where keys belong", parent.key));
        const int width = parent.descendants > 0 ? (&parent + 1)->indent
                                                 : parent.indent + (lines.starts_with('-') ? 0 : 2);
        indent.assign(static_cast<size_t>(width), ' ');
    }
    edits.add_below(last.value.empty() ? last.key : last.value,
                    indent + replace_all(lines, "\n", "\n" + indent));
    apply(edits);
}

} // namespace rampkit
