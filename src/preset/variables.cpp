#include "preset/variables.hpp"

#include "base/limits.hpp"

#include <algorithm>
#include <map>
#include <utility>

namespace rampkit {
namespace {

/// Keys whose text is an expression, in which a variable must act as one term.
constexpr auto expression_keys =
    std::to_array<std::string_view>({"formula", "along", "mask", "rgb", "r", "g", "b", "a"});

std::string_view name_after_dollar(std::string_view text) {
    text.remove_prefix(1);
    return {text.begin(), std::ranges::find_if_not(text, is_name_character)};
}

class Expander {
public:
    /// Later maps override earlier ones.
    void define(const Node& map) {
        if (map.kind() == Node::Kind::empty)
            return;
        for (const auto& [key, value] : map.entries())
            variables_[key.text()] = {key, value};
    }

    Node expand(const Node& node, std::string_view key = {}) {
        if (++depth_ > 2 * limits::yaml_depth)
            node.fail("variables refer to each other too deeply", "flatten them");
        Node result = expand_parts(node, key);
        --depth_;
        return result;
    }

    /// A variant's key that is neither declared nor used is a typo, and would do nothing.
    void refuse_unused(const Node& variant, const Node& declared) const {
        std::vector<std::string_view> known;
        for (const auto& [name, variable] : variables_)
            if (variable.expanded || declared[name])
                known.emplace_back(name);
        for (const auto& [name, variable] : variables_)
            if (variant[name] && !variable.expanded && !declared[name])
                variable.key.fail("unknown variable " + in_quotes(name), suggestion(name, known));
    }

private:
    struct Variable {
        Node key;
        Node written;
        Node expanded;
        bool expanding = false;
    };

    Node expand_parts(const Node& node, std::string_view key) {
        if (node.is_scalar())
            return key == "description" ? node : expand_text(node, key);
        if (node.is_list()) {
            std::vector<Node> items;
            for (const Node& item : node.items())
                items.push_back(expand(item));
            return Node::list(std::move(items), node.place());
        }
        if (!node.is_map())
            return node;
        std::vector<Node::Entry> entries;
        for (const Node::Entry& entry : node.entries())
            entries.push_back({entry.key, expand(entry.value, lowercase(entry.key.text()))});
        return Node::map(std::move(entries), node.place());
    }

    Node value_of(std::string_view name, const Node& use) {
        const auto found = variables_.find(name);
        if (found == variables_.end()) {
            std::vector<std::string_view> known;
            for (const auto& entry : variables_)
                known.emplace_back(entry.first);
            use.fail("unknown variable " + in_quotes(name),
                     known.empty() ? "define it under 'vars'" : suggestion(name, known));
        }
        Variable& variable = found->second;
        if (!variable.expanded) {
            if (std::exchange(variable.expanding, true))
                use.fail(fmt::format("the variable {} refers to itself", in_quotes(name)),
                         "remove the cycle");
            variable.expanded = expand(variable.written);
        }
        return variable.expanded;
    }

    Node expand_text(const Node& node, std::string_view key) {
        std::string_view rest = node.text();
        if (rest.size() > 1 && rest[0] == '$' && name_after_dollar(rest).size() + 1 == rest.size())
            return value_of(rest.substr(1), node);
        const bool is_expression =
            std::ranges::find(expression_keys, key) != expression_keys.end() &&
            rest.find("gradient(") == std::string_view::npos;
        std::string text;
        for (size_t dollar = 0; (dollar = rest.find('$')) != std::string_view::npos &&
                                text.size() <= limits::yaml_bytes;) {
            const std::string_view name = name_after_dollar(rest.substr(dollar));
            const std::string value = name.empty() ? "$" : value_of(name, node).text();
            text.append(rest.substr(0, dollar)).append(is_expression ? "(" + value + ")" : value);
            rest.remove_prefix(dollar + 1 + name.size());
        }
        return text.empty() ? node
                            : Node::scalar(text.append(rest), node.place(), node.is_quoted());
    }

    std::map<std::string, Variable, std::less<>> variables_;
    int depth_ = 0;
};

bool uses_variables(const Node& node) {
    if (node.is_scalar())
        return node.text().starts_with('$');
    if (node.is_list())
        return std::ranges::any_of(node.items(), uses_variables);
    return node.is_map() &&
           std::ranges::any_of(node.entries(), uses_variables, &Node::Entry::value);
}

} // namespace

std::vector<std::string> variant_names(const Node& root) {
    std::vector<std::string> names;
    for (const auto& [key, value] : root["variants"].entries()) {
        const std::string& name = key.text();
        if (name.empty() || name[0] == '.' ||
            name.find_first_of("/\\:*?\"<>|") != std::string::npos)
            key.fail(in_quotes(name) + " cannot be part of a file name", "rename the variant");
        names.push_back(name);
    }
    return names;
}

Node expand_variables(const Node& root, std::string_view variant) {
    const Node declared = root["vars"];
    const Node changed = root["variants"][variant];
    if (!declared && !root["variants"] && !uses_variables(root))
        return root;
    Expander expander;
    expander.define(declared);
    expander.define(changed);
    Node expanded = expander.expand(root.with("vars", {}).with("variants", {}));
    expander.refuse_unused(changed, declared);
    return expanded;
}

} // namespace rampkit
