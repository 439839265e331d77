#include "gradient/gradient.hpp"

#include "gradient/css_gradient.hpp"
#include "preset/gradient_file.hpp"
#include "preset/sources/sources.hpp"
#include "preset/sources/stops.hpp"
#include "preset/sources/uv_formula.hpp"

namespace rampkit {
namespace {

/// Where on the texture a gradient's 0..1 runs.
struct Along {
    ExprPtr position = variable_expr("u", Type::scalar);
    Place place;

    [[nodiscard]] bool is(std::string_view axis) const {
        return position->op == Op::variable && position->name == axis;
    }
};

/// A gradient whose stops may depend on the canvas: through angles, or CSS's pixels.
struct WrittenGradient {
    bool has_alpha;
    std::function<GradientSpec(const Canvas&, const Along&)> resolve;
};

double place_angle(double degrees, const Node& at, const Canvas& canvas, const Along& along) {
    if (!along.is("u") && !along.is("v"))
        at.fail("an angle has no place on a gradient that runs along an expression",
                "give a number from 0 to 1");
    const Model& model = *canvas.model;
    const auto coordinate = coordinate_at_angle(model, along.is("u") ? model.u : model.v, degrees);
    if (!coordinate || !std::isfinite(*coordinate))
        at.fail(fmt::format(
                    "{} has no place, since {} in the model {} is not a function of ndotl alone",
                    in_quotes(at.text()), along.position->name, model.name),
                "give a number from 0 to 1, or change 'along' or the model");
    return (along.is("u") ? canvas.u : canvas.v).to_source(*coordinate);
}

int texels_along(const Canvas& canvas, const Along& along) {
    return (along.is("v") ? canvas.v : canvas.u).count;
}

WrittenGradient read_css(const Node& node) {
    if (!is_css_gradient(node.text()))
        node.fail(in_quotes(node.text()) + " is not a gradient",
                  "write a list such as [black, white], or \"linear-gradient(black, white)\"");
    return {parse_css_gradient(node.text(), node.text_place(), 1).has_alpha(),
            [node](const Canvas& canvas, const Along& along) {
                return parse_css_gradient(node.text(), node.text_place(),
                                          texels_along(canvas, along));
            }};
}

WrittenGradient read_from_file(const Node& node, SourceReader& reader) {
    node.allow_keys({"file", "name", "along"});
    const ForeignGradient gradient = GradientFile(reader.file(node["file"])).pick(node["name"]);
    return {gradient.spec.has_alpha(), [gradient](const Canvas& canvas, const Along& along) {
                std::ranges::copy(gradient.notes, std::back_inserter(*canvas.notes));
                return gradient.spec_for(texels_along(canvas, along));
            }};
}

WrittenGradient read_stops(const Node& stops, const Node& alpha_stops,
                           const Interpolation& inherited) {
    WrittenStops colors(stops, WrittenStops::Kind::color, inherited);
    WrittenStops alphas;
    if (alpha_stops)
        alphas = WrittenStops(alpha_stops, WrittenStops::Kind::alpha, {.ease = inherited.ease});
    return {colors.has_alpha() || alphas.has_alpha(),
            [colors = std::move(colors), alphas = std::move(alphas)](const Canvas& canvas,
                                                                     const Along& along) {
                const auto placer = [&](double degrees, const Node& at) {
                    return place_angle(degrees, at, canvas, along);
                };
                return GradientSpec{colors.placed(placer), alphas.placed(placer)};
            }};
}

WrittenGradient read_gradient(const Node& node, SourceReader& reader) {
    if (node.is_scalar())
        return read_css(node);
    if (!node.is_map())
        return read_stops(node, {}, {});
    if (node["file"])
        return read_from_file(node, reader);
    node.allow_keys({"stops", "alpha_stops", "space", "hue", "ease", "along", "file"});
    return read_stops(node.required("stops"), node["alpha_stops"], read_interpolation(node));
}

Along read_along(const Node& node) {
    if (!node)
        return {};
    Along along{read_uv_expr(node), node.place()};
    if (along.position->type != Type::scalar)
        node.fail("'along' is a number, and this is a colour", "pick a channel with .r");
    return along;
}

// Along an axis there are few distinct positions, so each gets double precision.

Painter paint_along_u(Gradient gradient, const Canvas& canvas) {
    return [gradient = std::move(gradient), canvas](int, std::span<ColorBlock> row) {
        std::array<double, 4> color{};
        for (size_t x = 0; x < row.size() * lane_count; ++x) {
            if (static_cast<int>(x) < canvas.u.count)
                color = gradient.at(canvas.u.at(static_cast<int>(x)), canvas.encoding);
            ColorBlock& block = row[x / lane_count];
            for (size_t i = 0; i < color.size(); ++i)
                block.channel(i)[x % lane_count] = static_cast<float>(color[i]);
            block.encoding = canvas.encoding;
        }
    };
}

Painter paint_along_v(Gradient gradient, const Canvas& canvas) {
    return [gradient = std::move(gradient), canvas](int y, std::span<ColorBlock> row) {
        const auto [r, g, b, a] = gradient.at(canvas.v_of_row(y), canvas.encoding);
        std::ranges::fill(row, ColorBlock(broadcast({r, g, b}), Lanes(a), canvas.encoding));
    };
}

Painter paint_along(const Along& along, Gradient gradient, const Canvas& canvas) {
    if (along.is("u"))
        return paint_along_u(std::move(gradient), canvas);
    if (along.is("v"))
        return paint_along_v(std::move(gradient), canvas);
    return
        [gradient = std::move(gradient), formula = UvFormula({along.position}, along.place, canvas),
         encoding = canvas.encoding](int y, std::span<ColorBlock> row) {
            Lanes positions;
            for (size_t block = 0; block < row.size(); ++block) {
                formula.run(block, y, std::array{&positions});
                gradient.fill(positions, encoding, row[block]);
            }
        };
}

} // namespace

Source read_gradient_source(const Node& node, SourceReader& reader) {
    WrittenGradient written = read_gradient(node, reader);
    const Along along = read_along(node["along"]);
    Shape shape = depends_on(along.position, "v") ? surface_shape : Shape{};
    shape.has_alpha = written.has_alpha;
    return {shape, [written = std::move(written), along](const Canvas& canvas) {
                return paint_along(along, Gradient(written.resolve(canvas, along)), canvas);
            }};
}

} // namespace rampkit
