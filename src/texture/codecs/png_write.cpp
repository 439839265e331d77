#include "base/parallel.hpp"
#include "texture/codecs/deflate.hpp"
#include "texture/codecs/png.hpp"

#include <libdeflate.h>

#include <cstring>

namespace rampkit {
namespace {

enum PngFilter : uint8_t { filter_sub = 1, filter_up = 2 };

void subtract_bytes(const uint8_t* a, const uint8_t* b, size_t count, uint8_t* __restrict out) {
    for (size_t i = 0; i < count; ++i)
        out[i] = static_cast<uint8_t>(a[i] - b[i]);
}

/// Writes the filter's number, then the filtered row. On smooth pictures Up deflates to a third of
/// Sub's size, and within a tenth of Paeth's at far less work. Filters work byte by byte, so
/// 16-bit values can be turned big-endian afterwards.
void filter_row(const Texture& texture, int y, uint8_t* out) {
    const size_t count = texture.row_bytes();
    const size_t stride = texture.texel_bytes();
    const uint8_t* row = texture.row(y);
    *out++ = y == 0 ? filter_sub : filter_up;
    if (y == 0) {
        std::memcpy(out, row, stride);
        subtract_bytes(row + stride, row, count - stride, out + stride);
    } else {
        subtract_bytes(row, texture.row(y - 1), count, out);
    }
    for (size_t i = 0; i < count && texture.depth() == Depth::u16; i += 2)
        std::swap(out[i], out[i + 1]);
}

Buffer filter_rows(const Texture& texture) {
    const size_t line = texture.row_bytes() + 1;
    Buffer filtered(line * static_cast<size_t>(texture.height()));
    parallel_rows(texture.height(), texture.width(), [&](int first, int end) {
        for (int y = first; y < end; ++y)
            filter_row(texture, y, filtered.data() + line * static_cast<size_t>(y));
    });
    return filtered;
}

void put_big_endian(uint8_t* out, size_t value) {
    for (size_t i = 0; i < 4; ++i)
        out[i] = static_cast<uint8_t>(value >> (24 - 8 * i));
}

/// Lays chunks one after another in a buffer that is known to be large enough.
class ChunkWriter {
public:
    static constexpr size_t frame_bytes = 12;

    explicit ChunkWriter(size_t capacity) : file_(capacity), end_(png_signature.size()) {
        std::ranges::copy(png_signature, file_.data());
    }

    /// Where the next chunk's content goes.
    uint8_t* content() { return file_.data() + end_ + 8; }

    void close_chunk(std::string_view type, size_t length) {
        uint8_t* chunk = file_.data() + end_;
        put_big_endian(chunk, length);
        std::ranges::copy(type, chunk + 4);
        put_big_endian(chunk + 8 + length, libdeflate_crc32(0, chunk + 4, length + 4));
        end_ += length + frame_bytes;
    }

    template <class Bytes>
    void add_chunk(std::string_view type, const Bytes& bytes) {
        std::ranges::copy(bytes, content());
        close_chunk(type, bytes.size());
    }

    Buffer finish() && {
        close_chunk("IEND", 0);
        file_.shrink(end_);
        return std::move(file_);
    }

private:
    Buffer file_;
    size_t end_;
};

std::array<uint8_t, 13> png_header(const Texture& texture) {
    std::array<uint8_t, 13> header{};
    put_big_endian(header.data(), static_cast<size_t>(texture.width()));
    put_big_endian(header.data() + 4, static_cast<size_t>(texture.height()));
    header[8] = texture.depth() == Depth::u16 ? 16 : 8;
    header[9] = texture.has_alpha() ? 6 : 2;
    return header;
}

} // namespace

Buffer encode_png(Texture texture, const Mark& mark, const fs::path& /*path*/) {
    const std::array header = png_header(texture);
    const std::string text = std::string(png_mark_keyword) + '\0' + mark_text(mark);
    const Buffer filtered = filter_rows(texture);
    texture = {};

    const size_t room = deflate_bound(filtered.size());
    ChunkWriter file(png_signature.size() + 4 * ChunkWriter::frame_bytes + header.size() +
                     text.size() + room);
    file.add_chunk("IHDR", header);
    file.add_chunk("tEXt", text);
    file.close_chunk("IDAT",
                     deflate_into({file.content(), room}, filtered.view(), DeflateEffort::fastest));
    return std::move(file).finish();
}

} // namespace rampkit
