#pragma once

#include "engine/shader/printer.hpp"

namespace rampkit {

/// Rewrites one of a model's expressions so that it has the same value on a GPU as in the
/// preview. Afterwards, comparisons and choices are scalar, no function gets arguments that GLSL
/// leaves undefined, and each variable is code, or else a read of the ramp at its two arguments.
ExprPtr portable_expr(const Model& model, const ExprPtr& value, const ShaderDialect& dialect);

/// A model's colour as a sum of two parts, either of which may be null.
struct LightingTerms {
    /// What neither the light's direction nor its shadow changes. It is added once.
    ExprPtr unlit;
    /// What is added for each light. Every term of it heeds `shadow`.
    ExprPtr per_light;
};

LightingTerms lighting_terms(const Model& model);

/// Builds a tree from a formula of rampkit's own.
ExprPtr formula_expr(std::string_view formula, const Scope& names);

} // namespace rampkit
