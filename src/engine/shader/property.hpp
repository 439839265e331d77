#pragma once

#include "engine/shader/identifiers.hpp"
#include "render/shading.hpp"

namespace rampkit {

/// A parameter, as a material offers it.
struct Property {
    std::string param;
    std::string identifier;
    Type type = Type::scalar;
    /// Red, green, blue and alpha in each workflow. A scalar is the first.
    std::array<float, 4> linear{};
    std::array<float, 4> gamma{};

    [[nodiscard]] const std::array<float, 4>& in(Workflow workflow) const {
        return workflow == Workflow::linear ? linear : gamma;
    }
    /// Whether a colour picker can hold it: `gamma` is then the sRGB colour.
    [[nodiscard]] bool is_swatch() const;
};

/// The model's parameters, with their names claimed from `identifiers`.
std::vector<Property> properties_of(const Model& model, Identifiers& identifiers);

} // namespace rampkit
