#include "preset/sources/sources.hpp"
#include "sampler/resampler.hpp"

namespace rampkit {
namespace {

/// Whether the axis puts each of its texels on one of the picture's.
bool lines_up(const Axis& axis, int picture_texels) {
    return axis.count == picture_texels && axis.texels != Texels::ends && axis.extent.from == 0 &&
           axis.extent.to == 1;
}

ResampledAxis picture_axis(const Axis& axis, bool from_top) {
    ResampledAxis result{{}, 1 / (axis.count * (axis.extent.to - axis.extent.from))};
    for (int i = 0; i < axis.count; ++i)
        result.centres.push_back(from_top ? 1 - axis.at(axis.count - 1 - i) : axis.at(i));
    return result;
}

Painter copy_picture(const Sampler::Level& texture, Encoding encoding, bool one_row) {
    return [=](int y, std::span<ColorBlock> row) {
        for (size_t block = 0; block < row.size(); ++block) {
            texture->load(block, one_row ? 0 : y, row[block]);
            row[block].encoding = encoding;
        }
    };
}

/// In linear light, as a GPU filters.
Painter resample_picture(const Sampler::Level& texture, Encoding encoding, const Canvas& canvas) {
    const bool decode = encoding == Encoding::srgb;
    return [keep_alive = texture, decode, encoding,
            resampler =
                Resampler(*texture, picture_axis(canvas.u, false), picture_axis(canvas.v, true),
                          decode)](int y, std::span<ColorBlock> row) {
        resampler.fill_row(y, row);
        for (ColorBlock& block : row)
            block.encoding = decode ? Encoding::linear : encoding;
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
                return resample_picture(texture, encoding, canvas);
            }};
}

} // namespace rampkit
