#pragma once

// The one scanner for Unity's and Godot's text files. They are not standard YAML or INI, and an
// edit must keep every byte that it does not concern, so fields are views into the text.

#include "base/error.hpp"

#include <initializer_list>
#include <string_view>
#include <vector>

namespace rampkit {

/// A key with its value, a Unity list item (its key is "-") or a Godot section (its key is the
/// first word in the brackets, and its value the rest).
struct Field {
    std::string_view key;
    /// As written, with any quotes, brackets and line breaks. Empty for a Unity map or list.
    std::string_view value;
    int line = 0;
    int indent = 0;      ///< of the key
    int descendants = 0; ///< how many of the following fields lie inside this one

    [[nodiscard]] std::vector<const Field*> children() const;
    /// The first field at this path of keys below this one, or null.
    [[nodiscard]] const Field* find(std::initializer_list<std::string_view> path) const;
    [[nodiscard]] const Field* find(std::string_view child) const;
    /// The value without its quotes. Escapes stay as written.
    [[nodiscard]] std::string_view unquoted() const;
};

enum class Dialect {
    unity, ///< `.meta`, `.asset`, `.gradients`. The keys of all documents are the root's children.
    godot  ///< `.import`, `.tres`, `project.godot`. Sections are the root's children.
};

class ScannedText {
public:
    /// `text` must outlive this. A byte-order mark and any line ends are fine. Throws Error on
    /// damage, such as a merge conflict or a quote that never closes.
    ScannedText(std::string_view text, Dialect dialect, std::string file);

    [[nodiscard]] const Field& root() const { return fields_.front(); }
    /// Every field at any depth, in the order of the text, after the root.
    [[nodiscard]] const std::vector<Field>& fields() const { return fields_; }
    [[nodiscard]] std::string_view text() const { return text_; }
    /// Where the field's value starts.
    [[nodiscard]] Place place(const Field& field) const;
    /// The field's value, which must be a number.
    [[nodiscard]] double number(const Field& field) const;

private:
    std::string_view text_;
    std::string file_;
    std::vector<Field> fields_;
};

/// Collects changes to a scanned text. All other bytes stay as they are.
class TextEdits {
public:
    explicit TextEdits(std::string_view text) : text_(text) {}

    /// `part` is a view into the text.
    void replace(std::string_view part, std::string with);
    /// Adds lines, with the text's own line ends, below the one on which `part` ends.
    void add_below(std::string_view part, std::string_view lines);
    [[nodiscard]] std::string result() const;

private:
    struct Edit {
        size_t offset;
        size_t length;
        std::string with;
    };

    std::string_view text_;
    std::vector<Edit> edits_;
};

} // namespace rampkit
