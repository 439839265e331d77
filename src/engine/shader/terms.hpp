#pragma once

#include "model/model.hpp"

namespace rampkit {

/// A model's colour as a sum of two parts, either of which may be null.
struct LightingTerms {
    /// What neither the light's direction nor its shadow changes. It is added once.
    ExprPtr unlit;
    /// What is added for each light. Every term of it heeds `shadow`.
    ExprPtr per_light;
};

LightingTerms lighting_terms(const Model& model);

} // namespace rampkit
