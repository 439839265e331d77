#pragma once

#include "engine/shader/identifiers.hpp"
#include "model/model.hpp"

namespace rampkit {

enum class Language { glsl, hlsl };

/// All that the lighting code needs to know of the shader around it. That shader provides the
/// view-space unit vectors `N`, `L` and `V`.
struct ShaderDialect {
    Language language = Language::glsl;
    /// Reads the ramp at the coordinates `{}`.
    std::string_view sample;
    bool v_runs_down = false;
    /// The ramp's width and height. Given these, a model's own `sampler` is worked out in code.
    std::optional<std::array<std::string_view, 2>> ramp_size;
    /// 1 in the gamma workflow, and 0 in the linear one.
    ExprPtr is_gamma = number_expr(0);
    /// What `shadow` and each parameter stand for.
    Scope bindings;
    /// The names that are taken.
    Identifiers identifiers;
};

/// Code of the shader's own, as a leaf of the tree. It must bind as tightly as a name.
ExprPtr code_expr(std::string code, Type type, ExprPtr alpha = nullptr);

/// The statements of a function that returns `color`, which is the model's or a part of it.
std::string print_body(const Model& model, const ExprPtr& color, const ShaderDialect& dialect);

/// A float literal that every target reads.
std::string float_literal(float value);

} // namespace rampkit
