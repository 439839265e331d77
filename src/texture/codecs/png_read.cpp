#include "base/limits.hpp"
#include "texture/codecs/png.hpp"

#include <spng.h>

namespace rampkit {
namespace {

std::optional<Mark> read_png_mark(spng_ctx* context) {
    uint32_t count = 0;
    if (spng_get_text(context, nullptr, &count) != 0)
        return std::nullopt;
    std::vector<spng_text> texts(count);
    spng_get_text(context, texts.data(), &count);
    for (const spng_text& text : texts)
        if (text.keyword == png_mark_keyword && text.text != nullptr)
            return parse_mark(text.text);
    return std::nullopt;
}

} // namespace

Picture decode_png(std::string_view bytes, const fs::path& path) {
    const auto check = [&](int status) {
        if (status != 0)
            throw Error(place_of(path), std::string("the PNG is damaged: ") + spng_strerror(status),
                        "restore it, or export it again");
    };
    const std::unique_ptr<spng_ctx, decltype(&spng_ctx_free)> owner(spng_ctx_new(0), spng_ctx_free);
    spng_ctx* context = owner.get();
    check(spng_set_chunk_limits(context, 64 * limits::megabyte, 64 * limits::megabyte));
    check(spng_set_png_buffer(context, bytes.data(), bytes.size()));
    spng_ihdr header{};
    check(spng_get_ihdr(context, &header));
    const Size size = checked_size(header.width, header.height, place_of(path));

    spng_trns transparency{};
    const bool deep = header.bit_depth == 16;
    const bool alpha = deep || header.color_type == SPNG_COLOR_TYPE_GRAYSCALE_ALPHA ||
                       header.color_type == SPNG_COLOR_TYPE_TRUECOLOR_ALPHA ||
                       spng_get_trns(context, &transparency) == 0;
    // libspng has no RGB16 format, but hands over a file's own layout in host byte order.
    const bool deep_rgb = deep && header.color_type == SPNG_COLOR_TYPE_TRUECOLOR &&
                          spng_get_trns(context, &transparency) != 0;
    const int format = deep_rgb ? SPNG_FMT_PNG
                       : deep   ? SPNG_FMT_RGBA16
                       : alpha  ? SPNG_FMT_RGBA8
                                : SPNG_FMT_RGB8;
    Texture texture(size, deep ? Depth::u16 : Depth::u8, alpha && !deep_rgb);
    check(spng_decode_image(context, texture.row(0), texture.bytes().size(), format,
                            SPNG_DECODE_TRNS));
    spng_decode_chunks(context); // An editor may have moved the text behind the pixels.
    return {std::move(texture), read_png_mark(context)};
}

} // namespace rampkit
