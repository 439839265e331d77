#include "fit/ball_target.hpp"
#include "fit/model_target.hpp"
#include "model/library.hpp"
#include "preset/direction.hpp"
#include "preset/look.hpp"
#include "preset/sources/sources.hpp"

namespace rampkit {
namespace {

/// The model to solve for, and how to observe what it should look like.
struct MatchProblem {
    Model model;
    std::function<MatchTarget(Size)> observe;
    std::string note;
};

/// The preset that a `texture` names, if it names one and not a picture.
std::optional<Preset> referenced_preset(const Node& reference, const fs::path& holder) {
    const fs::path path = path_beside(holder, reference.text());
    const bool is_named_file =
        path.has_extension() && reference.text().find('(') == std::string::npos;
    if (is_named_file)
        require_file(path, reference.place());
    const std::string input = is_named_file ? path_text(path) : reference.text();
    return is_named_file && !is_preset_input(input) ? std::nullopt
                                                    : std::optional(load_presets(input).front());
}

/// Follows `texture` from preset to preset, before any of them is baked.
void refuse_endless_references(const Node& node, const fs::path& holder, int& presets_left) {
    if (node.is_list())
        for (const Node& item : node.items())
            refuse_endless_references(item, holder, presets_left);
    if (!node.is_map())
        return;
    for (const auto& [key, value] : node.entries())
        refuse_endless_references(value, holder, presets_left);
    const Node reference = node["texture"];
    if (const std::optional<Preset> next =
            reference ? referenced_preset(reference, holder) : std::nullopt) {
        if (--presets_left < 0)
            reference.fail("the presets that 'texture' leads to run in a circle, or are too many",
                           "match a baked texture instead");
        refuse_endless_references(next->root, next->file, presets_left);
    }
}

Asset read_target_texture(const Node& node, SourceReader& reader) {
    int presets_left = 16;
    refuse_endless_references(node, reader.holder(), presets_left);
    const std::optional<Preset> preset = referenced_preset(node["texture"], reader.holder());
    if (preset && preset->file.empty())
        return preset_asset(*preset);
    const fs::path file = reader.file(node["texture"]);
    return preset ? preset_asset(*preset) : picture_asset(read_picture(file), file);
}

MatchProblem read_model_problem(const Node& node, SourceReader& reader,
                                const std::optional<Vec3<double>>& light) {
    const std::optional<Asset> asset =
        node["texture"] ? std::optional(read_target_texture(node, reader)) : std::nullopt;
    const Node named = node["model"];
    if (!named && !asset)
        node.fail("there is nothing to match", "add 'model', 'texture' or 'sphere'");
    Model model = named ? load_model(named, reader.holder()) : asset->model;
    if (named && !model.file.empty())
        reader.file(named);
    if (model.reads_texture() != asset.has_value())
        node.fail(fmt::format("the model {} reads {} texture", model.name, asset ? "no" : "a"),
                  asset ? "remove 'texture'" : "name it with 'texture'");
    for (const auto& [name, value] : node["set"].entries())
        model.set(name, value);

    const ModelTarget target{model, Look{.model = model}.material_for(asset ? &*asset : nullptr),
                             light};
    const bool needs_surface =
        reads_geometry(model, {Geometry::ndotv, Geometry::ndoth, Geometry::rdotv, Geometry::ldoth,
                               Geometry::nx, Geometry::ny, Geometry::nz});
    const Model& solved =
        reader.model() != nullptr
            ? *reader.model()
            : assumed_model(needs_surface ? TextureKind::surface : TextureKind::ramp);
    return {solved, [target, solved](Size size) { return observe_model(target, solved, size); },
            !named && asset->model_assumed
                ? fmt::format("{} is assumed to serve {}", asset->name, model.name)
                : ""};
}

MatchProblem read_ball_problem(const Node& node, SourceReader& reader,
                               const std::optional<Vec3<double>>& given) {
    const Model& solved =
        reader.model() != nullptr ? *reader.model() : assumed_model(TextureKind::ramp);
    const PaintedBall ball(reader.picture(node["sphere"]), node["sphere"].place());
    const Vec3<double> light = ball.light_for(solved, given);
    return {solved, [ball, solved, light](Size) { return ball.target(solved, light); },
            given || !depends_on_light(solved)
                ? ""
                : fmt::format("light estimated at {},{},{}", light[0], light[1], light[2])};
}

/// The solution is made of texels already, so `texels` and `span` do not move it.
Painter paint_solution(const Match& match, const Canvas& canvas) {
    return [sampler = Sampler({match.texture}, {}),
            u = Axis{canvas.u.count, Texels::centers}.blocks(), height = canvas.v.count,
            encoding = canvas.encoding == Encoding::data ? Encoding::data : Encoding::linear](
               int y, std::span<ColorBlock> row) {
        for (size_t block = 0; block < row.size(); ++block) {
            sampler.sample({u[block], Lanes(1 - (y + 0.5) / height)}, nullptr, row[block]);
            row[block].encoding = encoding;
        }
    };
}

} // namespace

Source read_match_source(const Node& node, SourceReader& reader) {
    if (node["sphere"])
        node.allow_keys({"sphere", "light"});
    else
        node.allow_keys({"model", "texture", "set", "light", "sphere"});
    const std::optional<Vec3<double>> light =
        node["light"] ? std::optional(read_direction(node["light"])) : std::nullopt;
    MatchProblem problem = node["sphere"] ? read_ball_problem(node, reader, light)
                                          : read_model_problem(node, reader, light);
    const Shape shape = lookup_axes(problem.model) == LookupAxes::across ? Shape{} : surface_shape;
    return {shape, [problem = std::move(problem), place = node.place()](const Canvas& canvas) {
                const Size size = solved_size(problem.model, {canvas.u.count, canvas.v.count});
                const Match match = solve_match(problem.model, size, problem.observe(size), place);
                if (!problem.note.empty())
                    canvas.notes->push_back(problem.note);
                canvas.notes->push_back(match.residual.text());
                return paint_solution(match, canvas);
            }};
}

} // namespace rampkit
