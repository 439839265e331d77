// Kelemen and Szirmay-Kalos 2001, encoded as in GPU Gems 3, chapter 14.

#include "tables/fields.hpp"
#include "tables/terms.hpp"

namespace rampkit {

TableField beckmann_field() {
    return {.at = [](const TablePoints& points) {
        const Lanes logarithm = log_beckmann(max(points.u * points.u, 1e-12), points.sine_squared(),
                                             max(points.v, 1e-5));
        return Vec3<Lanes>{exp(logarithm * 0.1) * 0.5, Lanes(0), Lanes(0)};
    }};
}

} // namespace rampkit
