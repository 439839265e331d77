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

/// The exponent of a profile's red or grey curve, if that is a plain power (ICC.1:2022, 10.6 and
/// 10.18). Other curves are, in practice, sRGB's.
std::optional<double> profile_exponent(std::string_view profile) {
    const auto bytes_at = [&](size_t offset) {
        return profile.substr(std::min(offset, profile.size()), 4);
    };
    const auto number_at = [&](size_t offset) {
        uint32_t number = 0;
        for (const char byte : bytes_at(offset))
            number = number << 8 | static_cast<uint8_t>(byte);
        return number;
    };
    const size_t tags_end = std::min(profile.size(), 132 + size_t{12} * number_at(128));
    for (size_t tag = 132; tag < tags_end; tag += 12) {
        if (bytes_at(tag) != "rTRC" && bytes_at(tag) != "kTRC")
            continue;
        const size_t curve = number_at(tag + 4);
        if (bytes_at(curve) == "curv" && number_at(curve + 8) <= 1)
            return number_at(curve + 8) == 0
                       ? 1
                       : static_cast<double>(number_at(curve + 12) >> 16) / 256;
        if (bytes_at(curve) == "para" && number_at(curve + 8) == 0)
            return number_at(curve + 12) / 65536.0;
    }
    return std::nullopt;
}

/// By the PNG specification, iCCP and sRGB outrank gAMA.
std::optional<PngGamma> read_png_gamma(spng_ctx* context) {
    if (spng_iccp profile{}; spng_get_iccp(context, &profile) == 0) {
        const double exponent =
            profile_exponent({profile.profile, profile.profile_len}).value_or(0);
        return exponent > 0 ? std::optional(PngGamma{1 / exponent, true}) : std::nullopt;
    }
    uint8_t intent = 0;
    double gamma = 0;
    if (spng_get_srgb(context, &intent) == 0 || spng_get_gama(context, &gamma) != 0 || gamma <= 0)
        return std::nullopt;
    return PngGamma{gamma};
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
    // Deflate packs at most 1032 bytes into one, so this file cannot hold what it claims.
    if (size.texels() * header.bit_depth / 8 > 1032 * bytes.size())
        check(SPNG_IO_EOF);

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
    // To the very end: other readers refuse a file that is cut short behind its pixels.
    check(spng_decode_chunks(context));
    if (bytes.size() - bytes.rfind("IEND") < 8) // libspng stops before the last checksum
        check(SPNG_IO_EOF);
    return {std::move(texture), read_png_mark(context), std::nullopt, read_png_gamma(context)};
}

} // namespace rampkit
