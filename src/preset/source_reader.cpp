#include "preset/source_reader.hpp"

#include "base/limits.hpp"
#include "color/css_color.hpp"
#include "gradient/css_gradient.hpp"
#include "preset/sources/sources.hpp"

namespace rampkit {
namespace {

constexpr auto source_kinds = std::to_array<Named<Source (*)(const Node&, SourceReader&)>>({
    {"gradient", read_gradient_source},
    {"rows", read_rows_source},
    {"grid", read_grid_source},
    {"layers", read_layers_source},
    {"channels", read_channels_source},
    {"table", read_table_source},
    {"formula", read_formula_source},
    {"image", read_image_source},
    {"match", read_match_source},
});

} // namespace

std::vector<std::string_view> source_keys() {
    return names_in(source_kinds);
}

Node source_node(const Node& map) {
    for (const auto& [name, read] : source_kinds)
        if (Node value = map[name])
            return value;
    return {};
}

Source SourceReader::read(const Node& map, std::span<const std::string_view> other_keys) {
    std::vector<std::string_view> keys = source_keys();
    keys.insert(keys.end(), other_keys.begin(), other_keys.end());
    map.allow_keys(keys);
    if (depth_++ > limits::source_depth)
        map.fail(
            fmt::format("sources nest deeper than the limit of {} levels", limits::source_depth),
            "flatten them");
    std::optional<Source> source;
    for (const auto& [key, value] : map.entries()) {
        const auto read_kind = find_named(source_kinds, key.text());
        if (read_kind && source)
            key.fail(in_quotes(key.text()) + " is a second source",
                     "keep one, or combine them with 'layers', 'rows' or 'channels'");
        if (read_kind)
            source = (*read_kind)(value, *this);
    }
    if (!source)
        map.fail("there is no source here", "add one of: " + join(source_keys()));
    --depth_;
    return std::move(*source);
}

Source SourceReader::read_short(const Node& node) {
    if (node.is_map())
        return read(node);
    const auto flat = [&](const Node& color) {
        return read_gradient_source(Node::list({color}, node.place()), *this);
    };
    if (is_color_list(node) || (node.is_scalar() && try_parse_color(node.text())))
        return flat(node);
    if (node.is_list() || is_css_gradient(node.text()))
        return read_gradient_source(node, *this);
    if (const auto grey = parse_number(node.text()); grey && *grey >= 0 && *grey <= 1)
        return flat(Node::list(std::vector(3, Node::scalar(fmt::format("{}", *grey), node.place())),
                               node.place()));
    return read_formula_source(node, *this);
}

fs::path SourceReader::file(const Node& reference) {
    fs::path path = path_beside(holder_, reference.text());
    require_file(path, reference.place());
    files_.push_back(path);
    return path;
}

std::shared_ptr<const Picture> SourceReader::picture(const Node& reference) {
    const fs::path path = file(reference);
    std::shared_ptr<const Picture>& picture = pictures_[path.lexically_normal()];
    if (!picture)
        picture = std::make_shared<const Picture>(read_picture(path));
    return picture;
}

} // namespace rampkit
