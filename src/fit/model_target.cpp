#include "fit/model_target.hpp"

#include "render/sphere.hpp"

namespace rampkit {
namespace {

using PlaceProbes = std::function<void(size_t block, Observations&)>;

MatchTarget lit_by(const Material& material, size_t blocks, const PlaceProbes& place) {
    return {blocks, [material, place](size_t block, Observations& seen) {
                place(block, seen);
                ColorBlock lit;
                material.light(seen.probes, nullptr, lit);
                seen.color = each(lit.rgb, [](const Lanes& light) { return saturate(light); });
            }};
}

MatchTarget under_one_light(const Material& material, const Vec3<double>& light, Size size) {
    const int pixels = std::clamp(4 * std::max(size.width, size.height), 512, 1024);
    const size_t row_blocks = blocks_for(pixels);
    return lit_by(
        material, row_blocks * static_cast<size_t>(pixels), [=](size_t block, Observations& seen) {
            const size_t row = block / row_blocks;
            const Lanes x =
                (lane_indices() + (static_cast<double>(block % row_blocks * lane_count) + 0.5)) *
                    (2.0 / pixels) -
                1;
            const double y = (static_cast<double>(row) + 0.5) * 2 / pixels - 1;
            seen.probes = sphere_probes(x, Lanes(y), {.light = light});
            seen.weight = x * x <= 1 - y * y;
        });
}

/// Even steps of ndotl and of ndotv, each with the light turned about the normal to the same few
/// angles. What a lookup cannot tell apart is so averaged alike in every texel.
MatchTarget under_every_light(const Material& material, int light_steps, int view_steps,
                              int turns) {
    const size_t row_blocks = blocks_for(light_steps + 1);
    const size_t rows = static_cast<size_t>(view_steps + 1) * static_cast<size_t>(turns);
    return lit_by(material, row_blocks * rows, [=](size_t block, Observations& seen) {
        const auto [view_step, turn] = std::div(static_cast<int>(block / row_blocks), turns);
        const double ndotv = view_steps == 0 ? 1 : static_cast<double>(view_step) / view_steps;
        const double tilt = std::sqrt(1 - ndotv * ndotv);
        const double angle = (turn + 0.5) / turns * std::numbers::pi;
        const Lanes step = lane_indices() + block % row_blocks * lane_count;
        const Lanes ndotl = min(step * (2.0 / light_steps) - 1, 1);
        const Lanes aside = sqrt(1 - ndotl * ndotl);
        const Lanes ahead = aside * std::cos(angle);
        seen.probes = {
            broadcast({tilt, 0, ndotv}),
            {ndotl * tilt - ahead * ndotv, aside * std::sin(angle), ndotl * ndotv + ahead * tilt},
            broadcast({0, 0, 1})};
        seen.weight = step <= light_steps;
    });
}

} // namespace

MatchTarget observe_model(const ModelTarget& target, const Model& solved, Size size) {
    const auto either_reads = [&](std::initializer_list<Geometry> inputs) {
        return reads_geometry(target.model, inputs) || reads_geometry(solved, inputs);
    };
    // A matcap has its light painted in.
    if (target.light || either_reads({Geometry::nx, Geometry::ny}) || !depends_on_light(solved))
        return under_one_light(target.material, target.light.value_or(SphereView{}.light), size);

    const bool turning_matters =
        either_reads({Geometry::ndoth, Geometry::ldotv, Geometry::ldoth, Geometry::rdotv});
    const int turns = turning_matters ? 6 : 1;
    const int longer = std::max({size.width, size.height, 256});
    if (lookup_axes(solved) == LookupAxes::both)
        return under_every_light(target.material, (turning_matters ? 2 : 4) * longer, 2 * longer,
                                 turns);
    if (!reads_geometry(solved, {Geometry::ndotl}))
        return under_every_light(target.material, 255, 4 * std::min(longer, 1024), turns);
    const bool view_matters = turning_matters || either_reads({Geometry::ndotv, Geometry::nz});
    return under_every_light(target.material, (view_matters ? 4 : 16) * longer,
                             view_matters ? 32 : 0, turns);
}

} // namespace rampkit
