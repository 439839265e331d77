#pragma once

// The terms of the BRDFs, each written once, for `double` or `Lanes`. `alpha` is the square of
// perceptual roughness. A visibility term includes the BRDF's 1 / (4 ndotl ndotv).

#include "base/lanes.hpp"

#include <numbers>

namespace rampkit {

/// GGX (Walter et al. 2007) as a density of slopes, in units of alpha. D is this, divided by
/// alpha^2 ndoth^4.
template <class Number>
Number ggx_slope_density(const Number& slope_squared) {
    const Number spread = 1 + slope_squared;
    return std::numbers::inv_pi / (spread * spread);
}

/// Height-correlated Smith (Heitz 2014).
template <class Number>
Number smith_visibility(const Number& ndotl, const Number& ndotv, const Number& alpha) {
    const Number alpha_squared = alpha * alpha;
    const auto root = [&](const Number& cosine) {
        return sqrt(mix(alpha_squared, 1, cosine * cosine));
    };
    return 0.5 / multiply_add(ndotl, root(ndotv), ndotv * root(ndotl));
}

/// Schlick's fit to separable Smith, with k = alpha / 2 as for image-based light (Karis 2013).
template <class Number>
Number schlick_visibility(const Number& ndotl, const Number& ndotv, const Number& alpha) {
    const Number k = alpha * 0.5;
    return 0.25 / (mix(k, 1, ndotl) * mix(k, 1, ndotv));
}

/// The share of f90 in Schlick's Fresnel.
template <class Number>
Number schlick_weight(const Number& vdoth) {
    const Number rest = 1 - vdoth;
    const Number squared = rest * rest;
    return squared * squared * rest;
}

/// ln(1 - x), which keeps its digits for a small x.
template <class Number>
Number log_of_rest(const Number& x) {
    const Number ratio = x / (2 - x);
    const Number squared = ratio * ratio;
    const Number series = multiply_add(multiply_add(squared, 2.0 / 7, 2.0 / 5), squared, 2.0 / 3);
    return select(x < 0.2, -ratio * multiply_add(series, squared, 2), log(1 - x));
}

/// Charlie (Estevez and Kulla 2017).
template <class Number>
Number charlie_distribution(const Number& ndoth, const Number& alpha) {
    const Number exponent = 0.5 / alpha;
    return (1 + exponent) * std::numbers::inv_pi *
           exp(exponent * log_of_rest<Number>(ndoth * ndoth));
}

/// Neubelt and Pettineo 2013.
template <class Number>
Number neubelt_visibility(const Number& ndotl, const Number& ndotv) {
    return 0.25 / mix(ndotl, 1, ndotv);
}

/// The logarithm of pi times Beckmann's D, which underflows where its roots do not.
template <class Number>
Number log_beckmann(const Number& cos_squared, const Number& sin_squared, const Number& slope) {
    const Number scaled = cos_squared * slope * slope;
    return -(sin_squared / scaled) - log(scaled * cos_squared);
}

} // namespace rampkit
