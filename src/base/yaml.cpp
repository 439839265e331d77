#include "base/yaml.hpp"

#include "base/limits.hpp"
#include "base/yaml_pitfalls.hpp"

#include <yaml-cpp/eventhandler.h>
#include <yaml-cpp/exceptions.h>
#include <yaml-cpp/parser.h>

#include <algorithm>
#include <map>
#include <set>
#include <sstream>

namespace rampkit {
namespace {

ptrdiff_t open_parentheses(const Node& node) {
    if (!node.is_scalar() || node.is_quoted())
        return 0;
    return std::ranges::count(node.text(), '(') - std::ranges::count(node.text(), ')');
}

/// In [] and {}, YAML cuts `rgb(9, 9, 9)` at its commas. This joins the pieces again. In a map,
/// each later piece has become a key with an empty value.
std::vector<Node> rejoin_calls(const std::vector<Node>& nodes, bool in_map) {
    std::vector<Node> joined;
    for (size_t i = 0; i < nodes.size();) {
        const Node& first = nodes[i++];
        ptrdiff_t open = in_map && joined.size() % 2 == 0 ? 0 : open_parentheses(first);
        if (open <= 0) {
            joined.push_back(first);
            continue;
        }
        std::string text = first.text();
        for (; open > 0 && i < nodes.size() && nodes[i].is_scalar(); i += in_map ? 2 : 1) {
            if (in_map && nodes[i + 1].kind() != Node::Kind::empty)
                break;
            text += ", " + nodes[i].text();
            open += open_parentheses(nodes[i]);
        }
        joined.push_back(Node::scalar(std::move(text), first.place()));
    }
    return joined;
}

std::vector<Node::Entry> pair_up(const std::vector<Node>& nodes) {
    std::vector<Node::Entry> entries;
    std::vector<Node> merged;
    std::set<std::string_view> keys;
    for (size_t i = 0; i + 1 < nodes.size(); i += 2) {
        const Node& key = nodes[i];
        if (!key.is_scalar())
            key.fail("YAML reads this as a key", "if it is one piece of text, put it in quotes");
        if (key.text() == "<<" && nodes[i + 1].is_list())
            merged.assign(nodes[i + 1].items().begin(), nodes[i + 1].items().end());
        else if (key.text() == "<<")
            merged = {nodes[i + 1]};
        else if (keys.insert(key.text()).second || parse_number(key.text()))
            // A null's own place is that of the next token, often on another line.
            entries.push_back({key, nodes[i + 1].kind() == Node::Kind::empty
                                        ? Node::empty(key.place())
                                        : nodes[i + 1]});
        else
            key.fail(in_quotes(key.text()) + " is given twice", "remove one of them");
    }
    for (const Node& map : merged)
        for (const Node::Entry& entry : map.entries())
            if (keys.insert(entry.key.text()).second)
                entries.push_back(entry);
    return entries;
}

/// Builds Nodes from yaml-cpp's events. An alias shares its anchor's Node.
class TreeBuilder final : public YAML::EventHandler {
public:
    explicit TreeBuilder(const std::string& file) : file_(file) {}

    [[nodiscard]] Place place(const YAML::Mark& mark) const {
        return {file_, mark.line + 1, mark.column + 1};
    }
    [[nodiscard]] const Node& root() const { return root_; }

    void OnDocumentStart(const YAML::Mark&) override {}
    void OnDocumentEnd() override {}
    void OnNull(const YAML::Mark& mark, YAML::anchor_t anchor) override {
        add(Node::empty(place(mark)), anchor);
    }
    void OnScalar(const YAML::Mark& mark, const std::string& tag, YAML::anchor_t anchor,
                  const std::string& text) override {
        add(Node::scalar(text, place(mark), tag == "!"), anchor);
    }
    void OnAlias(const YAML::Mark& mark, YAML::anchor_t anchor) override {
        const auto found = anchors_.find(anchor);
        if (found == anchors_.end())
            throw Error(place(mark), "this alias is inside what it refers to", "remove the cycle");
        add(found->second, YAML::NullAnchor);
    }
    void OnSequenceStart(const YAML::Mark& mark, const std::string&, YAML::anchor_t anchor,
                         YAML::EmitterStyle::value style) override {
        open_.push_back({place(mark), anchor, style == YAML::EmitterStyle::Flow,
                         open_.empty() ? 0 : open_.back().weight_so_far});
        grow(0);
    }
    void OnMapStart(const YAML::Mark& mark, const std::string& tag, YAML::anchor_t anchor,
                    YAML::EmitterStyle::value style) override {
        OnSequenceStart(mark, tag, anchor, style);
    }
    void OnSequenceEnd() override {
        Collection list = close(false);
        add(Node::list(std::move(list.children), list.place), list.anchor);
    }
    void OnMapEnd() override {
        const Collection map = close(true);
        add(Node::map(pair_up(map.children), map.place), map.anchor);
    }

private:
    struct Collection {
        Place place;
        YAML::anchor_t anchor;
        bool flow;
        size_t weight_so_far; ///< of the whole document
        std::vector<Node> children;
    };

    Collection close(bool is_map) {
        Collection collection = std::move(open_.back());
        open_.pop_back();
        if (collection.flow)
            collection.children = rejoin_calls(collection.children, is_map);
        return collection;
    }

    /// A Node checks its limits only once it is whole, and by then the memory is taken.
    void grow(size_t weight) {
        Collection& innermost = open_.back();
        innermost.weight_so_far += weight;
        check_tree_limits(innermost.weight_so_far, static_cast<int>(open_.size()), innermost.place);
    }

    void add(const Node& node, YAML::anchor_t anchor) {
        if (anchor != YAML::NullAnchor)
            anchors_[anchor] = node;
        if (!open_.empty()) {
            open_.back().children.push_back(node);
            grow(node.weight());
        } else if (!root_) {
            root_ = node;
        } else if (node.kind() != Node::Kind::empty) {
            node.fail("a second YAML document starts here", "give it a file of its own");
        }
    }

    const std::string& file_;
    std::vector<Collection> open_;
    std::map<YAML::anchor_t, Node> anchors_;
    Node root_;
};

} // namespace

Node parse_yaml(std::string_view text, const std::string& file) {
    refuse_yaml_pitfalls(text, file);
    TreeBuilder builder(file);
    try {
        std::istringstream stream{std::string(text)};
        YAML::Parser parser(stream);
        // Bounded, since yaml-cpp reports empty documents for ever after a stray comma.
        for (int document = 0; parser.HandleNextDocument(builder); ++document)
            if (document == 2)
                throw Error({file}, "there is stray text after the YAML document", "remove it");
    } catch (const YAML::Exception& exception) {
        const Place place = builder.place(exception.mark);
        throw Error(place, "this is not valid YAML: " + exception.msg,
                    yaml_syntax_advice(text, place.line));
    }
    return builder.root() ? builder.root() : Node::empty({file, 1, 1});
}

Node load_yaml(const fs::path& path) {
    return parse_yaml(read_text(path, limits::yaml_bytes), path_text(path));
}

bool is_yaml_file(const fs::path& path) {
    const std::string extension = extension_of(path);
    return extension == ".yaml" || extension == ".yml";
}

void check_format_version(const Node& root) {
    if (const Node version = root["version"]; version && version.number() != 1)
        version.fail(fmt::format("this rampkit reads version 1, not {}", version.text()),
                     "upgrade rampkit");
}

} // namespace rampkit
