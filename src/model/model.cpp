#include "model/model.hpp"

#include "base/yaml.hpp"
#include "color/css_color.hpp"
#include "expr/program.hpp"

namespace rampkit {
namespace {

/// `rgb(201, 138, 75)` is plainly the CSS colour, and not light of 201 times white.
bool is_css_rgb(const ExprPtr& value) {
    constexpr double brightest_plausible = 16;
    return value->op == Op::rgb && std::ranges::any_of(value->arguments, [](const ExprPtr& part) {
               return part->op == Op::number && part->number > brightest_plausible;
           });
}

/// A constant expression or, where the text is none, a written colour.
ExprPtr read_constant(const Node& node, bool wants_color) {
    if (node.is_list())
        return color_expr(read_color(node));
    const std::string& text = node.text();
    const bool is_color = try_parse_color(text).has_value();
    if (is_color && parse_number(text) && (wants_color || (node.is_quoted() && text.size() == 6)))
        return color_expr(read_color(node));
    ExprPtr value;
    if (auto error = attempt([&] { value = parse_expr(text, node.text_place(), {}); })) {
        if (is_color)
            return color_expr(read_color(node));
        if (is_digit(text[0]) && text.find(',') != std::string::npos && !parse_css_call(text))
            return number_expr(node.number());
        throw std::move(*error);
    }
    if (is_color && is_css_rgb(value))
        return color_expr(read_color(node));
    for (const float part : evaluate_constant(value))
        if (!std::isfinite(part))
            node.fail(fmt::format("{} is {}", in_quotes(text), non_finite_name(part)),
                      "give a finite value");
    return value;
}

void refuse_ambiguous_digits(const Node& value) {
    if (value.is_scalar() && !value.is_quoted() && value.text().size() == 6 &&
        std::ranges::all_of(value.text(), is_digit))
        value.fail(in_quotes(value.text()) + " could be a number or a colour",
                   fmt::format("write {0}.0 or \"#{0}\"", value.text()));
}

SamplerHints read_hints(const Node& node) {
    node.allow_keys({"wrap", "wrap_u", "wrap_v", "filter", "encoding"});
    const std::optional<Wrap> both = node["wrap"].optional_choice(wrap_names);
    const SamplerHints per_axis{node["wrap_u"].optional_choice(wrap_names),
                                node["wrap_v"].optional_choice(wrap_names),
                                node["filter"].optional_choice(filter_names),
                                node["encoding"].optional_choice(encoding_names)};
    return per_axis.over({both, both});
}

Scope input_scope() {
    Scope scope{{"shadow", variable_expr("shadow", Type::scalar)},
                {"ramp", variable_expr("ramp", Type::color)}};
    for (const std::string_view name : geometry_names)
        scope.emplace(name, variable_expr(std::string(name), Type::scalar));
    return scope;
}

void define(Scope& scope, const Node& key, ExprPtr value) {
    const std::string& name = key.text();
    if (name.empty() || is_digit(name[0]) || !std::ranges::all_of(name, is_name_character))
        key.fail(in_quotes(name) + " cannot be a name",
                 "use letters, digits and _, a letter first");
    if (name == "pi" || !scope.emplace(name, std::move(value)).second)
        key.fail(in_quotes(name) + " already has a meaning", "choose another name");
}

ExprPtr read_expr(const Node& node, const Scope& scope) {
    return parse_expr(node.text(), node.text_place(), scope);
}

ExprPtr read_coordinate(const Node& node, const Scope& scope) {
    if (!node)
        return number_expr(0.5);
    ExprPtr coordinate = read_expr(node, scope);
    if (coordinate->type != Type::scalar)
        node.fail("a texture coordinate is a number, and this is a colour",
                  "pick a channel with .r");
    if (depends_on(coordinate, "ramp"))
        node.fail("a texture coordinate cannot depend on 'ramp'", "use 'ramp' in 'color' only");
    return coordinate;
}

} // namespace

SamplerHints SamplerHints::over(const SamplerHints& fallback) const {
    return {wrap_u ? wrap_u : fallback.wrap_u, wrap_v ? wrap_v : fallback.wrap_v,
            filter ? filter : fallback.filter, encoding ? encoding : fallback.encoding};
}

const Param* Model::find_param(std::string_view param) const {
    const auto found = std::ranges::find(params, param, &Param::name);
    return found == params.end() ? nullptr : &*found;
}

Scope Model::constants() const {
    Scope scope;
    for (const Param& param : params)
        scope.emplace(param.name, param.value);
    return scope;
}

void Model::set(const Node& param, const Node& value) {
    const auto found = std::ranges::find(params, param.text(), &Param::name);
    if (found == params.end())
        param.fail(fmt::format("the model {} has no parameter {}", name, in_quotes(param.text())),
                   suggestion(param.text(), names_in(params)));
    found->value = read_constant(value, found->type == Type::color);
    found->overridden = true;
    if (found->type == Type::scalar && found->value->type == Type::color)
        value.fail(in_quotes(param.text()) + " is a number, not a colour", "give a number");
}

void Model::set_rows(int rows) {
    const auto found = std::ranges::find(params, "rows", &Param::name);
    if (found != params.end() && !found->overridden)
        found->value = number_expr(rows);
}

Model parse_model(const Node& root, std::string name) {
    check_format_version(root);
    root.allow_keys(
        {"version", "description", "params", "let", "u", "v", "color", "expects", "sampler"});
    Model model{.name = std::move(name),
                .description = root["description"] ? root["description"].text() : "",
                .expects = read_hints(root["expects"]),
                .sampler = read_hints(root["sampler"])};

    Scope scope = input_scope();
    for (const auto& [key, value] : root["params"].entries()) {
        refuse_ambiguous_digits(value);
        const ExprPtr constant = read_constant(value, false);
        model.params.push_back({key.text(), constant->type, constant});
        define(scope, key, variable_expr(key.text(), constant->type));
    }
    for (const auto& [key, value] : root["let"].entries())
        define(scope, key, local_expr(key.text(), read_expr(value, scope)));

    const Node color = root.required("color");
    model.color = read_expr(color, scope);
    model.color_place = color.place();
    const ExprPtr u = read_coordinate(root["u"], scope);
    const ExprPtr v = read_coordinate(root["v"], scope);
    if (depends_on(model.color, "ramp")) {
        if (!root["u"] && !root["v"])
            color.fail("'color' reads 'ramp', but the model does not say where",
                       "add 'u:' and, for a 2D texture, 'v:'");
        model.u = u;
        model.v = v;
    }
    return model;
}

} // namespace rampkit
