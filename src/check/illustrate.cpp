#include "check/illustrate.hpp"

#include "render/sphere.hpp"
#include "texture/codecs/png.hpp"

namespace rampkit {
namespace {

std::string png_bytes(const Texture& ball) {
    const Depth depth = is_float(ball.depth()) ? Depth::u16 : ball.depth();
    return std::string(encode_png(ball.converted(depth, true), {"preview"}, {}).view());
}

} // namespace

Illustration illustrate(const Subject& subject, const Fault& fault) {
    SphereView view{.size = 256, .samples = 2};
    const Harm harm = fault.harm.value_or(Harm{});
    // The usual light shows angles up to 125 degrees well, and the twin of a dot opposite it.
    const double degrees = harm.light_degrees();
    if (harm.follows_view || harm.view_degrees() > 70 || (degrees > 125 && degrees < 177))
        view.light = harm.light;
    const Shading& shading = subject.lighting.rows()[static_cast<size_t>(harm.row.value_or(0))];
    const auto ball = [&](const std::optional<Sampler>& sampler) {
        return png_bytes(render_sphere({shading, sampler.value_or(subject.intended)}, view));
    };
    return {fault.intended_ball              ? png_bytes(*fault.intended_ball)
            : fault.intended || fault.actual ? ball(fault.intended)
                                             : "",
            ball(fault.actual), fault.actual.has_value()};
}

} // namespace rampkit
