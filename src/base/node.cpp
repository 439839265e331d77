#include "base/node.hpp"

#include "base/limits.hpp"

#include <algorithm>
#include <cmath>

namespace rampkit {

struct Node::Data {
    Kind kind = Kind::empty;
    Place place;
    std::string text;
    bool quoted = false;
    std::vector<Node> items;
    std::vector<Entry> entries;
    size_t weight = 0;
    int depth = 0;
};

namespace {

constexpr auto kind_names = std::to_array<Named<Node::Kind>>({
    {"nothing", Node::Kind::absent},
    {"nothing", Node::Kind::empty},
    {"a single value", Node::Kind::scalar},
    {"a list", Node::Kind::list},
    {"keys with values", Node::Kind::map},
});

constexpr auto boolean_names = std::to_array<Named<bool>>(
    {{"true", true}, {"false", false}, {"yes", true}, {"no", false}, {"on", true}, {"off", false}});

/// Reads a decimal comma too, except in `1,000`, where it could as well group thousands.
std::optional<double> parse_typed_number(std::string_view text) {
    const size_t comma = text.find(',');
    if (comma == std::string_view::npos)
        return parse_number(text);
    const bool ambiguous = text.size() - comma == 4 && parse_number(text.substr(0, comma)) != 0.0;
    return ambiguous ? std::nullopt : parse_number(replace_all(text, ",", "."));
}

} // namespace

void check_tree_limits(size_t weight, int depth, const Place& place) {
    if (weight > limits::yaml_bytes)
        throw Error(place,
                    "with its aliases and variables written out, this passes the limit of 1 MB",
                    "repeat less, or split the file");
    if (depth > limits::yaml_depth)
        throw Error(
            place, fmt::format("this nests deeper than the limit of {} levels", limits::yaml_depth),
            "flatten it");
}

Node::Node(Data data) {
    data.weight = data.text.size() + 1;
    const auto include = [&](const Node& child) {
        data.weight += child.weight();
        data.depth = std::max(data.depth, child.depth() + 1);
    };
    for (const Node& item : data.items)
        include(item);
    for (const Entry& entry : data.entries) {
        include(entry.key);
        include(entry.value);
    }
    check_tree_limits(data.weight, data.depth, data.place);
    data_ = std::make_shared<const Data>(std::move(data));
}

Node Node::empty(Place place) {
    return Node(Data{.place = std::move(place)});
}

Node Node::scalar(std::string text, Place place, bool quoted) {
    return Node(Data{Kind::scalar, std::move(place), std::move(text), quoted});
}

Node Node::list(std::vector<Node> items, Place place) {
    return Node(Data{.kind = Kind::list, .place = std::move(place), .items = std::move(items)});
}

Node Node::map(std::vector<Entry> entries, Place place) {
    return Node(Data{.kind = Kind::map, .place = std::move(place), .entries = std::move(entries)});
}

Node::Kind Node::kind() const {
    return data_ ? data_->kind : Kind::absent;
}
bool Node::is_quoted() const {
    return data_ && data_->quoted;
}
size_t Node::weight() const {
    return data_ ? data_->weight : 0;
}
int Node::depth() const {
    return data_ ? data_->depth : 0;
}

const Place& Node::place() const {
    static const Place nowhere;
    return data_ ? data_->place : nowhere;
}

void Node::fail(std::string problem, std::string advice) const {
    throw Error(place(), std::move(problem), std::move(advice));
}

void Node::expect(Kind wanted) const {
    if (kind() == wanted)
        return;
    fail(fmt::format("expected {}, but found {}", name_of(kind_names, wanted),
                     is_scalar() ? in_quotes(data_->text) : name_of(kind_names, kind())),
         kind() == Kind::empty    ? "write a value; one that starts with # needs quotes"
         : wanted == Kind::scalar ? "if this is one piece of text, put it in quotes"
         : wanted == Kind::list   ? "write a list as [a, b]"
                                  : "write them as {key: value}, with a space after the colon");
}

const std::string& Node::text() const {
    expect(Kind::scalar);
    return data_->text;
}

std::span<const Node> Node::items() const {
    expect(Kind::list);
    return data_->items;
}

std::span<const Node::Entry> Node::entries() const {
    if (!data_)
        return {};
    expect(Kind::map);
    return data_->entries;
}

double Node::number() const {
    if (const auto value = parse_typed_number(text()))
        return *value;
    fail(in_quotes(text()) + " is not a number",
         text().find(',') == std::string::npos
             ? "write it like 0.25"
             : "write a decimal point, and no comma between thousands");
}

double Node::number(double lowest, double highest) const {
    const double value = number();
    if (value < lowest || value > highest)
        fail(in_quotes(text()) + " is out of range",
             fmt::format("give a number from {} to {}", lowest, highest));
    return value;
}

double Node::fraction() const {
    const std::string_view written = trim(text());
    if (!written.ends_with('%'))
        return number();
    return scalar(std::string(written.substr(0, written.size() - 1)), place()).number() / 100;
}

double Node::unit_fraction() const {
    const double value = fraction();
    if (value < 0 || value > 1)
        fail(in_quotes(text()) + " is out of range", "give a number from 0 to 1, or 0% to 100%");
    return value;
}

int Node::integer(int lowest, int highest) const {
    const std::optional<double> value = parse_typed_number(text());
    if (!value || *value != std::floor(*value))
        fail(in_quotes(text()) + " is not a whole number",
             fmt::format("give one from {} to {}", lowest, highest));
    return static_cast<int>(number(lowest, highest));
}

bool Node::boolean() const {
    return choice(boolean_names);
}

Node Node::operator[](std::string_view key) const {
    if (is_map())
        for (const Entry& entry : data_->entries)
            if (equal_ignoring_case(entry.key.text(), key))
                return entry.value;
    return {};
}

Node Node::required(std::string_view key) const {
    expect(Kind::map);
    Node value = (*this)[key];
    if (!value)
        fail(fmt::format("'{}' is missing", key), fmt::format("add '{}: ...' here", key));
    return value;
}

Node Node::with(std::string_view key, const Node& value) const {
    std::vector<Entry> changed;
    for (const Entry& entry : entries())
        if (!equal_ignoring_case(entry.key.text(), key))
            changed.push_back(entry);
    if (value)
        changed.push_back({scalar(std::string(key), value.place()), value});
    return map(std::move(changed), place());
}

void Node::allow_keys(std::span<const std::string_view> keys) const {
    std::vector<bool> seen(keys.size());
    for (const auto& [key, value] : entries()) {
        const std::string& name = key.text();
        const auto known = std::ranges::find_if(
            keys, [&](std::string_view allowed) { return equal_ignoring_case(allowed, name); });
        if (known == keys.end()) {
            const bool bare = value.kind() == Kind::empty && !name.empty();
            key.fail("unknown key " + in_quotes(name),
                     bare && is_digit(name[0])
                         ? "a comma ends a value here, so write a decimal point: 0.5"
                     : bare && name.find(':') != std::string::npos ? "put a space after the colon"
                                                                   : suggestion(name, keys));
        }
        const auto index = static_cast<size_t>(known - keys.begin());
        if (seen[index])
            key.fail(in_quotes(name) + " is given twice", "remove one of them");
        seen[index] = true;
    }
}

} // namespace rampkit
