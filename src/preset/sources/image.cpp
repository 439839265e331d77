#include "preset/sources/sources.hpp"

namespace rampkit {
namespace {

/// Whether the axis puts each of its texels on one of the picture's.
bool lines_up(const Axis& axis, int picture_texels) {
    return axis.count == picture_texels && axis.texels != Texels::ends && axis.extent.from == 0 &&
           axis.extent.to == 1;
}

/// Where to sample around a texel so that, in shrinking, every texel of the picture counts.
std::vector<double> sample_offsets(const Axis& axis, int picture_texels) {
    const double texel = 1 / (axis.count * (axis.extent.to - axis.extent.from));
    const int count = static_cast<int>(std::ceil(std::min(texel, 1.0) * picture_texels - 1e-9));
    std::vector<double> offsets;
    offsets.reserve(static_cast<size_t>(count));
    for (int i = 0; i < count; ++i)
        offsets.push_back(((i + 0.5) / count - 0.5) * texel);
    return offsets;
}

Painter copy_picture(const Sampler::Level& texture, Encoding encoding, bool one_row) {
    return [=](int y, std::span<ColorBlock> row) {
        for (size_t block = 0; block < row.size(); ++block) {
            texture->load(block, one_row ? 0 : y, row[block]);
            row[block].encoding = encoding;
        }
    };
}

/// Bilinear when it grows and a box filter when it shrinks, in linear light as a GPU filters.
Painter resample_picture(const Sampler::Level& texture, Encoding encoding, bool one_row,
                         const Canvas& canvas) {
    const Sampler sampler({texture}, {.decode_srgb = encoding == Encoding::srgb});
    const std::vector<double> across = sample_offsets(canvas.u, texture->width());
    const std::vector<double> up = sample_offsets(canvas.v, one_row ? 1 : texture->height());
    const ColorBlock nothing(broadcast({0, 0, 0}), Lanes(0),
                             encoding == Encoding::data ? Encoding::data : Encoding::linear);
    return [=, u = canvas.u.blocks()](int y, std::span<ColorBlock> row) {
        ColorBlock sample;
        for (size_t block = 0; block < row.size(); ++block) {
            ColorBlock& mean = row[block] = nothing;
            int taken = 0;
            for (const double dv : up)
                for (const double du : across) {
                    sampler.sample({u[block] + du, Lanes(canvas.v_of_row(y) + dv)}, nullptr,
                                   sample);
                    const double share = 1.0 / ++taken;
                    for (size_t i = 0; i < 4; ++i)
                        apply_into(mean.channel(i), LaneOp::mix, mean.channel(i), sample.channel(i),
                                   share);
                }
        }
    };
}

} // namespace

Source read_image_source(const Node& node, SourceReader& reader) {
    const std::shared_ptr<const Picture> picture = reader.picture(node);
    const Sampler::Level texture(picture, &picture->texture);
    const bool one_row = texture->has_equal_rows();
    Shape shape = one_row ? Shape{} : surface_shape;
    shape.has_alpha = texture->has_alpha();
    return {shape, [=](const Canvas& canvas) {
                const Encoding encoding =
                    canvas.encoding == Encoding::data ? Encoding::data : picture->encoding();
                if (lines_up(canvas.u, texture->width()) &&
                    (one_row || lines_up(canvas.v, texture->height())))
                    return copy_picture(texture, encoding, one_row);
                return resample_picture(texture, encoding, one_row, canvas);
            }};
}

} // namespace rampkit
