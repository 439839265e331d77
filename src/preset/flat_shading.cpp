#include "preset/flat_shading.hpp"

#include "measure/sweep.hpp"
#include "texture/kind.hpp"

namespace rampkit {

std::optional<std::string> flat_shading_note(const Model& model, const Texture& texture) {
    // An atlas may well hold flat bands.
    if (!model.reads_texture() || model.find_param("rows") != nullptr)
        return std::nullopt;
    const bool moves_in_u = varies_over_surface(model, model.u);
    if (moves_in_u == varies_over_surface(model, model.v) ||
        find_layout(texture).kind != (moves_in_u ? TextureKind::vertical_ramp : TextureKind::ramp))
        return std::nullopt;
    return fmt::format("it shades flat, because {0} reads along {1} and the ramp runs along {2}; "
                       "turn it with: gradient: {{along: {1}, stops: [...]}}",
                       model.name, moves_in_u ? 'u' : 'v', moves_in_u ? 'v' : 'u');
}

} // namespace rampkit
