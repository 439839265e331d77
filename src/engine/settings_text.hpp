#pragma once

// What reading and editing a Unity sidecar has in common with a Godot one.

#include "base/scanned_text.hpp"
#include "engine/import.hpp"

namespace rampkit {

/// The keys from the root to a value. In Unity, a number picks a list's item.
using KeyPath = std::vector<std::string>;

class SettingsText {
public:
    SettingsText(const Sidecar& sidecar, Dialect dialect);
    SettingsText(const SettingsText&) = delete;
    SettingsText& operator=(const SettingsText&) = delete;
    ~SettingsText() = default;

    [[nodiscard]] const Field& root() const { return scanned_.root(); }
    [[nodiscard]] std::string text() const { return std::string(scanned_.text()); }
    [[noreturn]] void fail(const Field& field, std::string_view cause) const;

    /// The whole number at `key` in `parent`, or `fallback` if either is missing. `true` is 1 and
    /// `false` 0. Notes in `origin` where it stands.
    int integer(const Field* parent, std::string_view key, int fallback, int lowest, int highest,
                Origin* origin = nullptr) const;
    bool flag(const Field* parent, std::string_view key, bool fallback,
              Origin* origin = nullptr) const {
        return integer(parent, key, fallback ? 1 : 0, 0, 1, origin) == 1;
    }

    // After either of these, earlier Fields are no longer valid.
    /// Replaces a value, or adds it with any parents that it lacks.
    void set(const KeyPath& path, std::string_view value);
    /// Adds lines as the last ones inside the field at `path`.
    void append(const KeyPath& path, std::string_view lines);

private:
    void put(const KeyPath& path, std::string_view value);
    [[nodiscard]] const Field* find(std::span<const std::string> path) const;
    void apply(const TextEdits& edits);

    Dialect dialect_;
    std::string file_;
    std::string edited_;
    ScannedText scanned_;
};

} // namespace rampkit
