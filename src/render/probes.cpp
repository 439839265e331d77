#include "render/probes.hpp"

namespace rampkit {
namespace {

Vec3<Lanes> half_vector(const Probes& probes) {
    const auto& [normal, light, view] = probes;
    return normalize<Lanes>({light[0] + view[0], light[1] + view[1], light[2] + view[2]});
}

/// Rounding can take a cosine just past 1, where `acos` and `sqrt(1 - x * x)` fail.
Lanes cosine(const Vec3<Lanes>& a, const Vec3<Lanes>& b) {
    return clamp(dot(a, b), -1, 1);
}

std::vector<Probes> make_survey() {
    std::vector<Probes> blocks;
    size_t count = 0;
    const auto add = [&](const Vec3<double>& normal, const Vec3<double>& light) {
        if (count % lane_count == 0)
            blocks.push_back({broadcast(normal), broadcast(light), broadcast({0, 0, 1})});
        for (size_t axis = 0; axis < 3; ++axis) {
            blocks.back().normal[axis][count % lane_count] = static_cast<float>(normal[axis]);
            blocks.back().light[axis][count % lane_count] = static_cast<float>(light[axis]);
        }
        ++count;
    };
    for (int tilt = 0; tilt <= 90; tilt += 15)
        for (int turn = 0; turn < 360; turn += 90)
            for (int light_tilt = 0; light_tilt <= 180; light_tilt += 15)
                for (int light_turn = 0; light_turn <= 180; light_turn += 45)
                    add(direction(tilt, turn), direction(light_tilt, turn + light_turn));
    return blocks;
}

} // namespace

Lanes geometry_of(const Probes& probes, Geometry input) {
    const auto& [normal, light, view] = probes;
    switch (input) {
    case Geometry::ndotl: return cosine(normal, light);
    case Geometry::ndotv: return cosine(normal, view);
    case Geometry::ndoth: return cosine(normal, half_vector(probes));
    case Geometry::ldotv: return cosine(light, view);
    case Geometry::ldoth: return cosine(light, half_vector(probes));
    case Geometry::rdotv:
        return clamp(dot(normal, light) * dot(normal, view) * 2 - dot(light, view), -1, 1);
    case Geometry::nx: return normal[0];
    case Geometry::ny: return normal[1];
    default: return normal[2];
    }
}

Vec3<double> direction(double degrees_from_view, double azimuth_degrees) {
    const double sideways = std::sin(degrees_from_view * degree);
    return {sideways * std::cos(azimuth_degrees * degree),
            sideways * std::sin(azimuth_degrees * degree), std::cos(degrees_from_view * degree)};
}

std::span<const Probes> survey_probes() {
    static const std::vector<Probes> survey = make_survey();
    return survey;
}

} // namespace rampkit
