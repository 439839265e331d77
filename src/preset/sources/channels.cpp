#include "preset/sources/sources.hpp"

namespace rampkit {
namespace {

/// A key, and the channels that its source fills. Single channels come last, to override `rgb`.
struct ChannelRange {
    std::string_view name;
    size_t first;
    size_t end;
};

constexpr auto channel_ranges = std::to_array<ChannelRange>(
    {{"rgb", 0, 3}, {"r", 0, 1}, {"g", 1, 2}, {"b", 2, 3}, {"a", 3, 4}});

using ChannelSources = std::vector<std::pair<ChannelRange, Source>>;

Painter prepare_channels(const ChannelSources& sources, const Canvas& canvas, const Shape& whole) {
    std::vector<std::pair<ChannelRange, Painter>> parts;
    for (const auto& [range, source] : sources)
        parts.emplace_back(range, range.name == "a" ? prepare_amount(source, canvas, whole)
                                                    : prepare_part(source, canvas, whole));
    const ColorBlock black(broadcast({0, 0, 0}), Lanes(1), canvas.encoding);
    return [parts = std::move(parts), black](int y, std::span<ColorBlock> row) {
        std::ranges::fill(row, black);
        std::vector<ColorBlock> painted(row.size());
        for (const auto& [range, paint] : parts) {
            paint(y, painted);
            for (size_t block = 0; block < row.size(); ++block) {
                painted[block].convert_to(black.encoding);
                for (size_t i = range.first; i < range.end; ++i)
                    row[block].channel(i) = painted[block].channel(i);
            }
        }
    };
}

} // namespace

Source read_channels_source(const Node& node, SourceReader& reader) {
    node.allow_keys(names_in(channel_ranges));
    ChannelSources sources;
    Shape shape;
    for (const ChannelRange& range : channel_ranges)
        if (const Node source = node[range.name])
            shape =
                stacked(shape, sources.emplace_back(range, reader.read_short(source)).second.shape);
    if (sources.empty())
        node.fail("there are no channels", "give a source for rgb, r, g, b or a");
    shape.has_alpha = static_cast<bool>(node["a"]);
    return {shape, [sources = std::move(sources), shape](const Canvas& canvas) {
                return prepare_channels(sources, canvas, shape);
            }};
}

} // namespace rampkit
