#pragma once

#include "base/error.hpp"
#include "base/text.hpp"

#include <fmt/core.h>

#include <initializer_list>
#include <memory>

namespace rampkit {

/// A value from a YAML file or a flag, which knows its place and so can word its own errors.
/// It is immutable and cheap to copy. A default Node is absent, and tests as false.
class Node {
public:
    enum class Kind { absent, empty, scalar, list, map };
    struct Entry;

    Node() = default;
    static Node empty(Place place);
    static Node scalar(std::string text, Place place, bool quoted = false);
    static Node list(std::vector<Node> items, Place place);
    static Node map(std::vector<Entry> entries, Place place);

    explicit operator bool() const { return data_ != nullptr; }
    [[nodiscard]] Kind kind() const;
    [[nodiscard]] bool is_scalar() const { return kind() == Kind::scalar; }
    [[nodiscard]] bool is_list() const { return kind() == Kind::list; }
    [[nodiscard]] bool is_map() const { return kind() == Kind::map; }
    [[nodiscard]] bool is_quoted() const;
    [[nodiscard]] const Place& place() const;
    /// The place of the text itself, inside any quotes.
    [[nodiscard]] Place text_place() const { return place().advanced(is_quoted() ? 1 : 0); }
    /// Its size as text, and its levels, with aliases written out.
    [[nodiscard]] size_t weight() const;
    [[nodiscard]] int depth() const;

    // Each of these throws if the value is of another kind.
    [[nodiscard]] const std::string& text() const;
    [[nodiscard]] std::span<const Node> items() const;
    /// None for an absent node.
    [[nodiscard]] std::span<const Entry> entries() const;
    [[nodiscard]] double number() const;
    [[nodiscard]] double number(double lowest, double highest) const;
    /// A number, or a percentage.
    [[nodiscard]] double fraction() const;
    [[nodiscard]] double unit_fraction() const;
    [[nodiscard]] int integer(int lowest, int highest) const;
    [[nodiscard]] bool boolean() const;

    template <class Value, size_t Count>
    [[nodiscard]] Value choice(const Names<Value, Count>& names) const {
        if (const auto value = find_named(names, trim(text())))
            return *value;
        fail("unknown value " + in_quotes(text()), suggestion(text(), names_in(names)));
    }

    template <class Value, size_t Count>
    [[nodiscard]] std::optional<Value> optional_choice(const Names<Value, Count>& names) const {
        return *this ? std::optional(choice(names)) : std::nullopt;
    }

    /// The value of a key in any letter case. Absent if there is none, or if this is no map.
    [[nodiscard]] Node operator[](std::string_view key) const;
    [[nodiscard]] Node required(std::string_view key) const;
    /// A copy of this map in which `key` has `value`.
    [[nodiscard]] Node with(std::string_view key, const Node& value) const;
    /// Refuses any other key, and one that is given twice.
    void allow_keys(std::span<const std::string_view> keys) const;
    void allow_keys(std::initializer_list<std::string_view> keys) const {
        allow_keys(std::span(keys.begin(), keys.size()));
    }

    [[noreturn]] void fail(std::string problem, std::string advice = {}) const;

private:
    struct Data;
    explicit Node(Data data);
    void expect(Kind wanted) const;

    std::shared_ptr<const Data> data_;
};

struct Node::Entry {
    Node key;
    Node value;
};

/// Refuses a tree whose `weight` or `depth` is past the limit.
void check_tree_limits(size_t weight, int depth, const Place& place);

} // namespace rampkit
