#include "render/sphere.hpp"

#include "base/parallel.hpp"
#include "color/blend.hpp"
#include "texture/half.hpp"

namespace rampkit {
namespace {

/// A small picture's rows lie side by side in a block, so that no lanes are idle. The bytes are in
/// the same order either way.
int rows_per_block(int size) {
    return std::max(static_cast<int>(lane_count) / size, 1);
}

class SphereRenderer {
public:
    SphereRenderer(const Material& material, const SphereView& view)
        : material_(material), view_(view), pixel_(2.0 / view.size),
          encoding_(is_float(view.depth) ? Encoding::linear : Encoding::srgb),
          background_(broadcast(view.background.srgb()), Lanes(view.background.alpha),
                      Encoding::srgb),
          rows_(rows_per_block(view.size)), columns_(lane_indices()) {
        background_.convert_to(encoding_);
        if (rows_ > 1)
            columns_ = columns_ - floor((columns_ + 0.5) / view.size) * view.size;
    }

    /// `line` is a row of `picture`, which holds `rows_per_block` of the ball's.
    void render_block(size_t block, int line, Texture& picture) const {
        ColorBlock colors;
        if (!average_samples(block, line, colors))
            return picture.store(block, line, background_);
        colors.convert_to(encoding_);
        if (view_.background.alpha == 0)
            return picture.store(block, line, colors);
        ColorBlock over_background = background_;
        composite(over_background, colors, BlendMode::normal);
        picture.store(block, line, over_background);
    }

private:
    /// `value(y)` for the samples this far down in each lane's pixel.
    template <class Value>
    [[nodiscard]] Lanes by_row(int line, double down, const Value& value) const {
        Lanes values;
        for (int i = 0; i < rows_; ++i)
            std::fill(values.values.begin() + ptrdiff_t{i} * view_.size, values.values.end(),
                      static_cast<float>(value(1 - (line * rows_ + i + down) * pixel_)));
        return values;
    }

    /// The mean colour of the samples on the ball, with their share as alpha. False if none is.
    bool average_samples(size_t block, int line, ColorBlock& mean) const {
        bool any = false;
        const int samples = view_.samples;
        for (int i = 0; i < samples * samples; ++i) {
            const double left =
                static_cast<double>(block * lane_count) + (i % samples + 0.5) / samples;
            const double down = (std::div(i, samples).quot + 0.5) / samples;
            const Lanes x = (columns_ + (left - view_.size / 2.0)) * pixel_;
            const Lanes hit = x * x <= by_row(line, down, [](double y) { return 1 - y * y; });
            if (range_of(hit).highest == 0)
                continue;
            ColorBlock lit;
            light(x, line, down, lit);
            for (size_t channel = 0; channel < 4; ++channel)
                apply_into(mean.channel(channel), LaneOp::multiply_add, lit.channel(channel), hit,
                           any ? Operand(mean.channel(channel)) : Operand(0));
            mean.encoding = lit.encoding;
            any = true;
        }
        if (any && samples > 1) {
            const Lanes hits = max(mean.alpha, 1);
            mean.rgb = each(mean.rgb, [&](const Lanes& sum) { return sum / hits; });
            mean.alpha = mean.alpha / (samples * samples);
        }
        return any;
    }

    void light(const Lanes& x, int line, double down, ColorBlock& lit) const {
        const Lanes y = by_row(line, down, std::identity());
        const Probes probes = sphere_probes(x, y, view_);
        if (material_.needs_neighbours()) {
            // Towards the centre, where there is always more of the ball.
            const auto inwards = [&](double height) {
                return height - std::copysign(pixel_, height);
            };
            const Neighbours neighbours{sphere_probes(x + select(x < 0, pixel_, -pixel_), y, view_),
                                        sphere_probes(x, by_row(line, down, inwards), view_)};
            material_.light(probes, &neighbours, lit);
        } else {
            material_.light(probes, nullptr, lit);
        }
        // Clipped before averaging, or a bright highlight's edge stays jagged.
        for (Lanes& channel : lit.rgb)
            apply_into(channel, LaneOp::clamp, channel, 0,
                       is_float(view_.depth) ? largest_half : 1);
    }

    const Material& material_;
    const SphereView& view_;
    double pixel_;
    Encoding encoding_;
    ColorBlock background_;
    int rows_;
    Lanes columns_;
};

} // namespace

Probes sphere_probes(const Lanes& x, const Lanes& y, const SphereView& view) {
    const Lanes squared_radius = multiply_add(x, x, y * y);
    const Lanes inwards = 1 / sqrt(max(squared_radius, 1));
    const Lanes depth = sqrt(max(1 - squared_radius, 0));
    if (!view.camera_distance)
        return {{x * inwards, y * inwards, depth},
                broadcast(normalize(view.light)),
                broadcast({0, 0, 1})};

    // The frame is the cone that touches the ball. Solving in terms of the ray's distance from
    // the centre keeps a far camera as precise as a near one.
    const double distance = *view.camera_distance;
    const double slope = 1 / std::sqrt(distance * distance - 1);
    const Vec3<Lanes> eye =
        normalize<Lanes>({x * inwards * -slope, y * inwards * -slope, Lanes(1)});
    const Lanes facing = depth * eye[2];
    const Lanes along = eye[2] * distance - facing;
    const Lanes miss = multiply_add(eye[0], eye[0], eye[1] * eye[1]) * distance;
    return {{-eye[0] * along, -eye[1] * along, multiply_add(eye[2], facing, miss)},
            broadcast(normalize(view.light)),
            eye};
}

Texture render_sphere(const Material& material, const SphereView& view) {
    const SphereRenderer renderer(material, view);
    const int rows = rows_per_block(view.size);
    Texture lines({view.size * rows, (view.size + rows - 1) / rows}, view.depth, true);
    parallel_rows(lines.height(), lines.width() * view.samples * view.samples,
                  [&](int first, int end) {
                      for (int line = first; line < end; ++line)
                          for (size_t block = 0; block < blocks_for(lines.width()); ++block)
                              renderer.render_block(block, line, lines);
                  });
    if (rows == 1)
        return lines;
    Texture picture({view.size, view.size}, view.depth, true);
    std::copy_n(lines.row(0), picture.bytes().size(), picture.row(0));
    return picture;
}

} // namespace rampkit
