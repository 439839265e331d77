// "FLIP: A Difference Evaluator for Alternating Images", Andersson, Nilsson, Akenine-Möller,
// Oskarsson, Åström and Fairchild, 2020. Every filter is separable. The pictures are walked in
// strips one block wide, so that the rows which the filters share stay in cache.

#include "measure/flip.hpp"

#include "base/parallel.hpp"
#include "measure/displayed.hpp"

#include <numeric>

namespace rampkit {
namespace {

constexpr double pi = std::numbers::pi;
/// A screen of 3840 pixels and 0.7 m, seen from 0.7 m.
constexpr double pixels_per_degree = 3840 * degree;
/// The radius of the widest filter.
constexpr int apron = 10;
constexpr int strip_width = static_cast<int>(lane_count) - 2 * apron;
constexpr int strip_height = 256;

/// To XYZ over the white point, in which the opponent colours are y, x - y and y - z.
constexpr Matrix3 linear_to_relative_xyz{{
    {0.412386563 / 0.950428545, 0.357591491 / 0.950428545, 0.180450491 / 0.950428545},
    {0.212636822, 0.715182982, 0.072180196},
    {0.019330620 / 1.088900371, 0.119197164 / 1.088900371, 0.950372587 / 1.088900371},
}};
constexpr Matrix3 relative_xyz_to_linear = inverse(linear_to_relative_xyz);

/// The weights at 0, 1, 2 … pixels. On the other side they are the same, or else negated.
struct Kernel {
    std::vector<double> weights;
    bool odd = false;

    [[nodiscard]] double sum() const {
        return 2 * std::accumulate(weights.begin(), weights.end(), 0.0) - weights[0];
    }
};

template <class Shape>
Kernel sampled_kernel(int radius, const Shape& shape) {
    Kernel kernel;
    for (int offset = 0; offset <= radius; ++offset)
        kernel.weights.push_back(shape(offset));
    return kernel;
}

Kernel scaled(Kernel kernel, double positive_scale, double negative_scale = 0) {
    for (double& weight : kernel.weights)
        weight *= weight > 0 ? positive_scale : negative_scale;
    return kernel;
}

/// A term of the contrast sensitivity function, before it is scaled.
Kernel sensitivity(double spread, int radius) {
    return sampled_kernel(radius, [&](double offset) {
        return std::exp(-std::pow(pi * offset / pixels_per_degree, 2) / spread);
    });
}

struct Filters {
    Kernel luminance, red_green, blue_yellow_wide, blue_yellow_narrow;
    Kernel blur, edge, point;

    Filters() {
        // Past these radii the weights are under 1e-5.
        luminance = sensitivity(0.0047, 4);
        luminance = scaled(luminance, 1 / luminance.sum());
        red_green = sensitivity(0.0053, 5);
        red_green = scaled(red_green, 1 / red_green.sum());

        // Each pass carries the root of its term's share.
        const Kernel wide = sensitivity(0.04, apron);
        const Kernel narrow = sensitivity(0.025, apron);
        const double wide_height = 34.1 * std::sqrt(pi / 0.04);
        const double narrow_height = 13.5 * std::sqrt(pi / 0.025);
        const double total =
            wide_height * std::pow(wide.sum(), 2) + narrow_height * std::pow(narrow.sum(), 2);
        blue_yellow_wide = scaled(wide, std::sqrt(wide_height / total));
        blue_yellow_narrow = scaled(narrow, std::sqrt(narrow_height / total));

        constexpr double sigma = 0.5 * 0.082 * pixels_per_degree;
        constexpr int radius = 9;
        const auto bell = [](double n) { return std::exp(-n * n / (2 * sigma * sigma)); };
        blur = sampled_kernel(radius, bell);
        blur = scaled(blur, 1 / blur.sum());
        edge = sampled_kernel(radius, [&](double n) { return n * bell(n); });
        edge = scaled(edge, 2 / edge.sum());
        edge.odd = true;
        point = sampled_kernel(radius,
                               [&](double n) { return (n * n / (sigma * sigma) - 1) * bell(n); });
        point = scaled(point, 1 / scaled(point, 1, 0).sum(), -1 / scaled(point, 0, 1).sum());
    }
};

/// `at(offset)` gives the block that many pixels away.
template <class At>
void convolve(const Kernel& kernel, const At& at, Lanes& out) {
    std::array<LaneTerm, 2 * apron + 1> terms{};
    size_t count = 0;
    terms[count++] = {at(0), static_cast<float>(kernel.weights[0])};
    for (int offset = 1; offset < std::ssize(kernel.weights); ++offset) {
        const auto weight = static_cast<float>(kernel.weights[static_cast<size_t>(offset)]);
        terms[count++] = {at(offset), weight};
        terms[count++] = {at(-offset), kernel.odd ? -weight : weight};
    }
    active_kernels->weighted_sum(out.values.data(), terms.data(), count);
}

template <class Number>
Vec3<Number> hunt_lab(const Vec3<Number>& light) {
    constexpr double knee = 6.0 / 29;
    const auto [x, y, z] = each(transformed(linear_to_relative_xyz, light), [](const Number& t) {
        return select(t > knee * knee * knee, cbrt(t),
                      multiply_add(t, 1 / (3 * knee * knee), 4.0 / 29));
    });
    const Number lightness = multiply_add(y, 116, -16);
    return {lightness, (x - y) * lightness * 5, (y - z) * lightness * 2};
}

template <class Number>
Number length_of(const Number& x, const Number& y) {
    return sqrt(multiply_add(x, x, y * y));
}

template <class Number>
Number compressed_hyab(const Vec3<Number>& a, const Vec3<Number>& b) {
    return pow(abs(a[0] - b[0]) + length_of<Number>(a[1] - b[1], a[2] - b[2]), 0.7);
}

/// What the eye makes of a row of a strip.
struct Seen {
    Vec3<Lanes> lab;
    Lanes edge;
    Lanes point;
};

Lanes flip_of(const Seen& a, const Seen& b, double largest_color_error) {
    const double knee = 0.4 * largest_color_error;
    const Lanes distance = compressed_hyab(a.lab, b.lab);
    const Lanes color =
        min(distance * (0.95 / knee),
            multiply_add(distance - knee, 0.05 / (largest_color_error - knee), 0.95));
    const Lanes feature =
        sqrt(max(abs(a.edge - b.edge), abs(a.point - b.point)) * (1 / std::numbers::sqrt2));
    return pow(color, 1 - feature);
}

/// Moves down one picture's strip, keeping the rows that the filters reach.
class StripReader {
public:
    StripReader(const Texture& picture, const Filters& filters, int left, int top)
        : picture_(picture), filters_(filters), left_(left) {
        for (int y = top - apron; y < top + apron; ++y)
            load(y);
    }

    /// Rows must be asked for in order. Lanes from `strip_width` on mean nothing.
    Seen see(int y) {
        load(y + apron);
        const auto filtered = [&](size_t channel, const Kernel& kernel) {
            down(channel, y, kernel);
            return across(kernel);
        };
        const Lanes luminance = filtered(0, filters_.luminance);
        const Vec3<Lanes> xyz{luminance + filtered(1, filters_.red_green), luminance,
                              luminance - filtered(2, filters_.blue_yellow_wide) -
                                  filtered(2, filters_.blue_yellow_narrow)};
        const auto vertical = [&](const Kernel& kernel) {
            down(0, y, kernel);
            return across(filters_.blur);
        };
        const Lanes edge_down = vertical(filters_.edge);
        const Lanes point_down = vertical(filters_.point);
        down(0, y, filters_.blur);
        return {hunt_lab(each(transformed(relative_xyz_to_linear, xyz),
                              [](const Lanes& channel) { return saturate(channel); })),
                length_of(across(filters_.edge), edge_down),
                length_of(across(filters_.point), point_down)};
    }

private:
    static constexpr int window = 2 * apron + 1;

    Lanes& row(size_t channel, int y) {
        return rows_[channel * window + static_cast<size_t>((y + window) % window)];
    }

    void load(int y) {
        const Vec3<Lanes> xyz =
            transformed(linear_to_relative_xyz, displayed(picture_, left_ - apron, y));
        row(0, y) = xyz[1];
        apply_into(row(1, y), LaneOp::subtract, xyz[0], xyz[1]);
        apply_into(row(2, y), LaneOp::subtract, xyz[1], xyz[2]);
    }

    void down(size_t channel, int y, const Kernel& kernel) {
        convolve(
            kernel, [&](int offset) { return row(channel, y + offset).values.data(); }, line_[0]);
    }

    /// Filters what `down` left.
    [[nodiscard]] Lanes across(const Kernel& kernel) const {
        Lanes out;
        convolve(
            kernel, [&](int offset) { return line_[0].values.data() + apron + offset; }, out);
        return out;
    }

    const Texture& picture_;
    const Filters& filters_;
    int left_;
    std::vector<Lanes> rows_{size_t{3} * window};
    /// The second block is there for the spare lanes to read.
    std::array<Lanes, 2> line_{Lanes(0), Lanes(0)};
};

} // namespace

FlipResult measure_flip(const Texture& a, const Texture& b, const FlipSink& sink) {
    const Filters filters;
    const double largest_color_error =
        compressed_hyab(hunt_lab<double>({0, 1, 0}), hunt_lab<double>({0, 0, 1}));
    const int columns = (a.width() + strip_width - 1) / strip_width;
    const int rows = (a.height() + strip_height - 1) / strip_height;
    std::vector<FlipResult> strips(static_cast<size_t>(columns) * static_cast<size_t>(rows));
    parallel_each(strips.size(), [&](size_t index) {
        const int left = static_cast<int>(index) % columns * strip_width;
        const int top = static_cast<int>(index) / columns * strip_height;
        const auto count = static_cast<size_t>(std::min(strip_width, a.width() - left));
        StripReader first(a, filters, left, top);
        StripReader second(b, filters, left, top);
        Lanes sums(0);
        Lanes largest(0);
        for (int y = top; y < std::min(top + strip_height, a.height()); ++y) {
            const Lanes errors = flip_of(first.see(y), second.see(y), largest_color_error);
            sums += errors;
            apply_into(largest, LaneOp::max, largest, errors);
            if (sink)
                sink(left, y, errors, count);
        }
        for (size_t lane = 0; lane < count; ++lane) {
            strips[index].mean += sums[lane] / static_cast<double>(a.size().texels());
            strips[index].max = max(strips[index].max, double{largest[lane]});
        }
    });
    FlipResult total;
    for (const FlipResult& strip : strips)
        total = {total.mean + strip.mean, max(total.max, strip.max)};
    return total;
}

} // namespace rampkit
