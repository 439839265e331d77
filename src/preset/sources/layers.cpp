#include "color/blend.hpp"
#include "preset/sources/sources.hpp"

namespace rampkit {
namespace {

constexpr auto layer_keys = std::to_array<std::string_view>({"blend", "opacity", "mask"});

struct Layer {
    Source source;
    BlendMode blend = BlendMode::normal;
    double opacity = 1;
    std::optional<Source> mask;

    [[nodiscard]] bool is_opaque() const {
        return !source.shape.has_alpha && opacity == 1 && !mask;
    }
};

Layer read_layer(const Node& node, SourceReader& reader) {
    Layer layer{node.is_map() ? reader.read(node, layer_keys) : reader.read_short(node)};
    layer.blend = node["blend"].optional_choice(blend_mode_names).value_or(layer.blend);
    if (const Node opacity = node["opacity"])
        layer.opacity = opacity.unit_fraction();
    if (const Node mask = node["mask"])
        layer.mask = reader.read_short(mask);
    return layer;
}

/// Paints the layer alone, with its opacity and mask folded into its alpha.
Painter prepare_layer(const Layer& layer, const Canvas& canvas, const Shape& whole) {
    return [paint = prepare_part(layer.source, canvas, whole),
            paint_mask = layer.mask ? prepare_amount(*layer.mask, canvas, whole) : Painter{},
            opacity = layer.opacity, encoding = canvas.encoding](int y, std::span<ColorBlock> row) {
        paint(y, row);
        std::vector<ColorBlock> mask(paint_mask ? row.size() : 0);
        if (paint_mask)
            paint_mask(y, mask);
        for (size_t block = 0; block < row.size(); ++block) {
            row[block].convert_to(encoding);
            row[block].alpha *= opacity;
            if (paint_mask)
                row[block].alpha *= mask[block].alpha;
        }
    };
}

Painter prepare_layers(const std::vector<Layer>& layers, Canvas canvas, const Shape& whole) {
    if (canvas.encoding == Encoding::linear)
        canvas.encoding = Encoding::srgb;
    std::vector<std::pair<Painter, BlendMode>> stack;
    stack.reserve(layers.size());
    for (const Layer& layer : layers)
        stack.emplace_back(prepare_layer(layer, canvas, whole), layer.blend);
    return [stack = std::move(stack)](int y, std::span<ColorBlock> row) {
        stack[0].first(y, row);
        std::vector<ColorBlock> above(row.size());
        for (const auto& [paint, blend] : std::span(stack).subspan(1)) {
            paint(y, above);
            for (size_t block = 0; block < row.size(); ++block)
                composite(row[block], above[block], blend);
        }
    };
}

} // namespace

Source read_layers_source(const Node& node, SourceReader& reader) {
    if (node.items().empty())
        node.fail("there are no layers", "list sources, from the bottom to the top");
    std::vector<Layer> layers;
    Shape shape;
    for (const Node& item : node.items()) {
        const Layer& layer = layers.emplace_back(read_layer(item, reader));
        shape =
            stacked(stacked(shape, layer.source.shape), layer.mask ? layer.mask->shape : Shape{});
    }
    shape.has_alpha = std::ranges::none_of(layers, &Layer::is_opaque);
    return {shape, [layers = std::move(layers), shape](const Canvas& canvas) {
                return prepare_layers(layers, canvas, shape);
            }};
}

} // namespace rampkit
