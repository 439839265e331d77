#include "check/repair.hpp"

#include "base/limits.hpp"
#include "engine/godot_uniform.hpp"
#include "engine/sidecar.hpp"

namespace rampkit {
namespace {

void edit_uniform(const Repair& repair, const ImportSettings& wanted) {
    static std::mutex shared_shaders;
    const std::scoped_lock lock(shared_shaders);
    const TextureConfig& config = repair.config;
    const Buffer before = read_file(config.shader, limits::yaml_bytes);
    const GodotUniform uniform(before.view(), config.shader, config.uniform,
                               repair.import.engine == &godot4_engine);
    if (const std::string after = uniform.edited(wanted); after != before.view())
        write_file(config.shader, after, Durability::synced);
}

} // namespace

void Repair::apply() const {
    std::vector<ImportChange> in_sidecar;
    for (const auto& [rule, change] : changes) {
        const auto stands_in_shader = [&, &wanted = change.wanted](Aspect aspect) {
            return wanted.knows(aspect) && !config.shader.empty() &&
                   import.cases[0].origin(aspect).place.file == path_text(config.shader);
        };
        if (std::ranges::any_of(
                std::array{Aspect::wrap_u, Aspect::wrap_v, Aspect::filter, Aspect::srgb},
                stands_in_shader))
            edit_uniform(*this, change.wanted);
        else
            in_sidecar.push_back(change);
    }
    if (!in_sidecar.empty())
        edit_import(import, in_sidecar);
}

} // namespace rampkit
