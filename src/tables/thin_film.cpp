// Interference in one lossless film, summed over the spectrum of an equal-energy light.

#include "tables/fields.hpp"

namespace rampkit {
namespace {

constexpr double shortest_nm = 380;
constexpr double longest_nm = 780;

/// The multi-lobe fit to CIE 1931 of Wyman, Sloan and Shirley 2013, in linear sRGB.
Vec3<double> color_of_wavelength(double nm) {
    const auto lobe = [nm](double height, double peak, double below, double above) {
        const double distance = (nm - peak) * (nm < peak ? below : above);
        return height * exp(-0.5 * distance * distance);
    };
    constexpr Matrix3 xyz_to_rgb{{{3.2404542, -1.5371385, -0.4985314},
                                  {-0.9692660, 1.8760108, 0.0415560},
                                  {0.0556434, -0.2040259, 1.0572252}}};
    return transformed<double>(
        xyz_to_rgb, {lobe(0.362, 442.0, 0.0624, 0.0374) + lobe(1.056, 599.8, 0.0264, 0.0323) +
                         lobe(-0.065, 501.1, 0.0490, 0.0382),
                     lobe(0.821, 568.8, 0.0213, 0.0247) + lobe(0.286, 530.9, 0.0613, 0.0322),
                     lobe(1.217, 437.0, 0.0845, 0.0278) + lobe(0.681, 459.0, 0.0385, 0.0725)});
}

/// n cos(angle) inside a medium, by Snell's law.
template <class Number>
Number normal_index(double ior, double outside_ior, const Number& outside_cosine) {
    const double outside_squared = outside_ior * outside_ior;
    return sqrt(multiply_add(outside_cosine * outside_cosine, outside_squared,
                             ior * ior - outside_squared));
}

/// The reflectance has a harmonic for each bounce, fainter by the reflectance of the film's two
/// faces. The midpoint rule must resolve all that matter.
int spectral_steps(const Film& film) {
    const double in_film = normal_index(film.film_ior, film.outside_ior, 1e-3);
    const double in_base = normal_index(film.base_ior, film.outside_ior, 1e-3);
    const auto amplitude = [](double a, double b) { return abs(a - b) / (a + b); };
    const double strongest =
        std::max({amplitude(in_film, in_base), amplitude(film.film_ior, film.base_ior), 1e-9});
    const double bounces = clamp(log(1e-5) / log(strongest), 11, 200);
    const double fringes = 2 * film.film_ior * film.max_thickness_nm * (longest_nm - shortest_nm) /
                           (shortest_nm * shortest_nm);
    return static_cast<int>(max(80, bounces * fringes));
}

struct SpectralSample {
    double radians_per_nm;
    Vec3<double> weight; ///< each channel's weights sum to 1
};

std::vector<SpectralSample> spectral_samples(int steps) {
    std::vector<SpectralSample> samples;
    Vec3<double> white{};
    for (int step = 0; step < steps; ++step) {
        const double nm = mix(shortest_nm, longest_nm, (step + 0.5) / steps);
        samples.push_back({2 * std::numbers::pi / nm, color_of_wavelength(nm)});
        for (size_t channel = 0; channel < 3; ++channel)
            white[channel] += samples.back().weight[channel];
    }
    for (SpectralSample& sample : samples)
        for (size_t channel = 0; channel < 3; ++channel)
            sample.weight[channel] /= white[channel];
    return samples;
}

/// Airy's formula for one polarisation, by way of the three media's admittances. It subtracts
/// nothing, so it holds its digits at grazing angles.
class Transmittance {
public:
    Transmittance(const Lanes& outside, const Lanes& film, const Lanes& base)
        : in_phase_(loss(outside, base)), out_of_phase_(loss(outside * base / film, film)) {}

    /// `sine_squared` is of the phase of one crossing.
    [[nodiscard]] Lanes at(const Lanes& sine_squared) const {
        return 1 / mix(in_phase_, out_of_phase_, sine_squared);
    }

private:
    static Lanes loss(const Lanes& a, const Lanes& b) {
        return multiply_add(a / b + b / a, 0.25, 0.5);
    }

    Lanes in_phase_;
    Lanes out_of_phase_;
};

} // namespace

TableField thin_film_field(const Film& film) {
    const auto reflectance = [film, samples = spectral_samples(spectral_steps(film))](
                                 const TablePoints& points) {
        const Lanes cosine = max(points.u, 1e-7);
        const Lanes outside = cosine * film.outside_ior;
        const Lanes inside = normal_index(film.film_ior, film.outside_ior, cosine);
        const Lanes base = normal_index(film.base_ior, film.outside_ior, cosine);
        const Transmittance s(outside, inside, base);
        const Transmittance p(outside / (film.outside_ior * film.outside_ior),
                              inside / (film.film_ior * film.film_ior),
                              base / (film.base_ior * film.base_ior));
        const Lanes path_nm = inside * points.v * film.max_thickness_nm;
        Vec3<Lanes> sums = broadcast({0, 0, 0});
        for (const SpectralSample& sample : samples) {
            const Lanes sine = sin(path_nm * sample.radians_per_nm);
            const Lanes sine_squared = sine * sine;
            const Lanes reflected = multiply_add(s.at(sine_squared) + p.at(sine_squared), -0.5, 1);
            for (size_t channel = 0; channel < 3; ++channel)
                apply_into(sums[channel], LaneOp::multiply_add, reflected, sample.weight[channel],
                           sums[channel]);
        }
        return sums;
    };
    return {.channels = 3, .at = reflectance};
}

} // namespace rampkit
