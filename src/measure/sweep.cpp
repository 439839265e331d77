#include "measure/sweep.hpp"

namespace rampkit {
namespace {

/// The normal, moved along the surface's two tangents, given its turn as a cosine and a sine.
Vec3<Lanes> in_frame(const Lanes& tilt_cos, const Lanes& tilt_sin, const Lanes& turn_cos,
                     const Lanes& turn_sin, const Vec3<Lanes>& outwards_sideways_up) {
    const auto& [outwards, sideways, up] = outwards_sideways_up;
    const Lanes radial = multiply_add(up, tilt_sin, outwards * tilt_cos);
    return {radial * turn_cos - sideways * turn_sin,
            multiply_add(radial, turn_sin, sideways * turn_cos),
            up * tilt_cos - outwards * tilt_sin};
}

} // namespace

Freedom freedom_of(const std::function<bool(Geometry)>& reads) {
    using enum Geometry;
    const bool light_turn = reads(ndoth) || reads(ldotv) || reads(ldoth) || reads(rdotv);
    const bool normal_turn = reads(nx) || reads(ny);
    return {.light_angle = light_turn || reads(ndotl),
            .tilt = light_turn || normal_turn || reads(ndotv) || reads(nz),
            .light_turn = light_turn,
            .normal_turn = normal_turn};
}

bool varies_over_surface(const Model& model, const ExprPtr& coordinate) {
    return std::ranges::any_of(variables_in(coordinate), [&](const std::string& name) {
        return model.find_param(name) == nullptr;
    });
}

Probes SweepBlock::probes(const Angles& tilt) const {
    const Lanes facing = max(tilt.cos, 0);
    return {{tilt.sin * turn.cos, tilt.sin * turn.sin, facing},
            in_frame(facing, tilt.sin, turn.cos, turn.sin, light),
            broadcast({0, 0, 1})};
}

SweepBlock Sweep::block(const Lanes& along) const {
    const Angles from_normal(along * (180 * degree));
    return {Angles(normal_turn ? Lanes(*normal_turn * degree) : along * (360 * degree)),
            {from_normal.sin * -std::cos(light_turn * degree),
             from_normal.sin * std::sin(light_turn * degree), from_normal.cos}};
}

std::vector<Sweep> sweeps_for(const Freedom& freedom) {
    std::vector<Sweep> sweeps;
    if (freedom.normal_turn)
        sweeps.push_back({.normal_turn = std::nullopt});
    if (freedom.normal_turn && !freedom.light_angle)
        return sweeps;
    for (int turn = 0; turn <= (freedom.normal_turn ? 270 : 0); turn += 90)
        for (int light_turn = 0; light_turn <= (freedom.light_turn ? 180 : 0); light_turn += 45)
            sweeps.push_back({turn, static_cast<double>(light_turn)});
    return sweeps;
}

Lanes even_steps(size_t block, size_t count) {
    return min((lane_indices() + block * lane_count) / (count - 1), 1);
}

Probes nudged(const Probes& probes, const Lanes& outwards, const Lanes& sideways) {
    const auto& [x, y, z] = probes.normal;
    // The offset gives the centre of the ball an outward direction too.
    const Lanes right = x + 1e-12;
    const Lanes radius = sqrt(multiply_add(right, right, y * y));
    Vec3<Lanes> normal =
        in_frame(z, radius, right / radius, y / radius, {outwards, sideways, Lanes(1)});
    normal[2] = max(normal[2], 0);
    return {normalize(normal), probes.light, probes.view};
}

} // namespace rampkit
