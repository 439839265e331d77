#include "sampler/resample.hpp"

#include "base/parallel.hpp"
#include "sampler/resampler.hpp"

#include <cstring>

namespace rampkit {
namespace {

ResampledAxis even_axis(int from, int to, Kernel kernel) {
    ResampledAxis axis{std::vector<double>(static_cast<size_t>(to)), 1.0 / to,
                       from == to ? Kernel::box : kernel};
    for (size_t i = 0; i < axis.centres.size(); ++i)
        axis.centres[i] = (static_cast<double>(i) + 0.5) * axis.texel_width;
    return axis;
}

Texture resampled(const Texture& source, Size size, Kernel kernel, bool srgb) {
    const int distinct_rows = source.has_equal_rows() ? 1 : size.height;
    const Resampler resampler(source, even_axis(source.width(), size.width, kernel),
                              even_axis(source.height(), distinct_rows, kernel), srgb);
    Texture result(size, source.depth(), source.has_alpha());
    parallel_rows(distinct_rows, source.width(), [&](int first, int end) {
        std::vector<ColorBlock> row(blocks_for(size.width));
        for (int y = first; y < end; ++y) {
            resampler.fill_row(y, row);
            for (size_t block = 0; block < row.size(); ++block) {
                row[block].convert_to(Encoding::srgb);
                result.store(block, y, row[block]);
            }
        }
    });
    for (int y = distinct_rows; y < size.height; ++y)
        std::memcpy(result.row(y), result.row(0), result.row_bytes());
    return result;
}

} // namespace

Texture resized(const Texture& texture, Size size) {
    return resampled(texture, size, Kernel::mitchell, false);
}

Texture halved(const Texture& texture, bool srgb) {
    const Size size{std::max(texture.width() / 2, 1), std::max(texture.height() / 2, 1)};
    return resampled(texture, size, Kernel::box, srgb);
}

} // namespace rampkit
