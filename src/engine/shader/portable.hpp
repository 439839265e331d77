#pragma once

#include "engine/shader/printer.hpp"

namespace rampkit {

/// Rewrites one of a model's expressions so that it has the same value on a GPU as in the
/// preview. Afterwards, comparisons and choices are scalar, no function gets arguments that GLSL
/// leaves undefined, and each variable is code, or else a read of the ramp at its two arguments.
ExprPtr portable_expr(const Model& model, const ExprPtr& value, const ShaderDialect& dialect);

} // namespace rampkit
