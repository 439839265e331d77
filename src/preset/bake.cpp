#include "preset/bake.hpp"

#include "base/limits.hpp"
#include "model/library.hpp"
#include "preset/rasterize.hpp"
#include "preset/source_reader.hpp"

namespace rampkit {
namespace {

constexpr auto span_is_reachable =
    std::to_array<Named<bool>>({{"all", false}, {"reachable", true}});

std::optional<Model> named_model(const Preset& preset) {
    if (const Node reference = preset.root["model"])
        return load_model(reference, preset.overrides.contains("model") ? fs::path() : preset.file);
    return std::nullopt;
}

const Model& usual_model(const Shape& shape) {
    if (shape.is_table())
        return builtin_model(shape.table_model);
    return assumed_model(shape.kind == Shape::Kind::ramp    ? TextureKind::ramp
                         : shape.kind == Shape::Kind::atlas ? TextureKind::atlas
                                                            : TextureKind::surface);
}

Size choose_size(const Node& root, const Shape& shape) {
    // Block compression works on 4x4 texels, so bands of 4 rows do not bleed into each other.
    constexpr int64_t band_height = 4;
    const Node written = root["size"];
    const WrittenSize size =
        written ? read_size(written) : WrittenSize{shape.is_table() ? 128 : 256};
    const int64_t usual_height =
        shape.kind == Shape::Kind::surface ? size.width : band_height * shape.rows;
    return checked_size(size.width, size.height.value_or(usual_height),
                        (written ? written : root).place());
}

/// A table gets 16 bits, or else the most that the format holds.
Depth usual_depth(std::span<const Depth> depths, const Shape& shape) {
    if (!shape.is_table())
        return depths.front();
    return std::ranges::count(depths, Depth::u16) > 0 ? Depth::u16 : depths.back();
}

Depth choose_depth(const Node& root, const Shape& shape, const fs::path& output) {
    const std::span<const Depth> depths = writable_depths(output, place_of(output));
    const Node written = root["depth"];
    const Depth depth = written.optional_choice(depth_names).value_or(usual_depth(depths, shape));
    if (std::ranges::find(depths, depth) != depths.end())
        return depth;
    std::vector<std::string_view> choices;
    for (const Depth choice : depths)
        choices.push_back(name_of(depth_names, choice));
    written.fail(
        fmt::format("a {} file cannot hold depth {}", extension_of(output), written.text()),
        fmt::format("use depth {}, or write a {} file", join(choices, " or "),
                    is_float(depth) ? ".exr" : ".png"));
}

Encoding choose_encoding(const Node& root, const Shape& shape, const Model& model, Depth depth) {
    const Encoding expected =
        shape.is_table() ? Encoding::data : model.intended().encoding.value_or(Encoding::srgb);
    return root["encoding"]
        .optional_choice(encoding_names)
        .value_or(expected == Encoding::srgb && is_float(depth) ? Encoding::linear : expected);
}

/// An axis that the model never moves along keeps its whole length.
void stretch_over_reach(Canvas& canvas) {
    constexpr double shortest = 1e-4;
    const auto [u, v] = lookup_extents(*canvas.model);
    canvas.u.extent = u.to - u.from > shortest ? u : Extent{};
    canvas.v.extent = v.to - v.from > shortest ? v : Extent{};
}

bool is_set(const Node& flag) {
    return flag && flag.boolean();
}

} // namespace

Baked bake(const Preset& preset, const fs::path& output) {
    const Node& root = preset.root;
    const std::optional<Model> model = named_model(preset);
    SourceReader reader(preset.file, model ? &*model : nullptr);
    const Source source = reader.read(root, preset_keys);
    const Size size = choose_size(root, source.shape);
    const Storage storage{choose_depth(root, source.shape, output), is_set(root["dither"]),
                          is_set(root["clip"])};

    Baked baked{.model = model ? *model : usual_model(source.shape), .rows = source.shape.rows};
    baked.model.set_rows(baked.rows);
    baked.encoding = choose_encoding(root, source.shape, baked.model, storage.depth);

    const Texels texels = root["texels"]
                              .optional_choice(texels_names)
                              .value_or(source.shape.is_table() ? Texels::centers : Texels::pinned);
    size_t cache_budget = 16 * limits::megabyte / sizeof(ColorBlock);
    Canvas canvas{{size.width, texels}, {size.height, texels}, baked.encoding,
                  &baked.model,         &cache_budget,         &baked.notes};
    if (root["span"].optional_choice(span_is_reachable).value_or(false))
        stretch_over_reach(canvas);
    baked.texture = rasterize(source, canvas, storage, source_node(root).place());

    baked.inputs = reader.files();
    if (!baked.model.file.empty())
        baked.inputs.push_back(baked.model.file);
    return baked;
}

Mark texture_mark(const Preset& preset, const Baked& baked, const fs::path& output) {
    const fs::path folder = output.parent_path();
    Mark mark{.kind = std::string(texture_kind),
              .model = model_reference(baked.model, folder),
              .encoding = baked.encoding,
              .rows = baked.rows,
              .preset = preset.reference_from(folder),
              .variant = preset.variant};
    for (const auto& [key, value] : preset.overrides)
        mark.overrides[key] = key == "model" ? mark.model : value.text();
    return mark;
}

} // namespace rampkit
