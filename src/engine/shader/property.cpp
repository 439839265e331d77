#include "engine/shader/property.hpp"

#include "expr/program.hpp"

namespace rampkit {

bool Property::is_swatch() const {
    for (size_t i = 0; i < 3; ++i)
        if (gamma[i] < 0 || gamma[i] > 1 ||
            std::abs(srgb_to_linear(double{gamma[i]}) - linear[i]) > 1e-6)
            return false;
    return type == Type::color;
}

std::vector<Property> properties_of(const Model& model, Identifiers& identifiers) {
    std::vector<Property> properties;
    for (const Param& param : model.params)
        properties.push_back({param.name, identifiers.claim(param.name), param.type,
                              evaluate_constant(param.value),
                              evaluate_constant(param.value, {.decode_colors = false})});
    return properties;
}

} // namespace rampkit
