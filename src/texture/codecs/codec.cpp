#include "texture/codecs/codec.hpp"

#include "base/limits.hpp"
#include "texture/codecs/gpu_formats.hpp"
#include "texture/codecs/oiio.hpp"
#include "texture/codecs/png.hpp"
#include "texture/codecs/tga.hpp"

namespace rampkit {
namespace {

constexpr std::string_view trailer_opening = "\nrampkit mark\n";

} // namespace

std::span<const Codec> codecs() {
    using enum Depth;
    static const std::vector<Codec> all{
        {".png", {u8, u16}, encode_png, png_signature, decode_png},
        {".exr", {f16, f32}, encode_with_oiio},
        {".tga", {u8}, encode_tga},
        {".tif", {u8, u16, f16, f32}, encode_with_oiio},
        {".tiff", {u8, u16, f16, f32}, encode_with_oiio},
        {".ktx2", {u8, u16, f16, f32}, encode_ktx2, ktx2_signature, decode_ktx2},
        {".dds", {u8, u16, f16, f32}, encode_dds, dds_signature, decode_dds},
        {".vtf", {u8, u16, f16, f32}, encode_vtf, vtf_signature, decode_vtf},
    };
    return all;
}

const Codec& codec_for_writing(const fs::path& path, const Place& place) {
    const std::string extension = extension_of(path);
    const auto found = std::ranges::find(codecs(), extension, &Codec::name);
    if (found == codecs().end())
        throw Error(place,
                    extension.empty() ? "the output has no extension to give its format"
                                      : "rampkit cannot write " + in_quotes(extension) + " files",
                    "end the name with one of " + join(names_in(codecs())) +
                        ", or with / for a folder");
    return *found;
}

Picture decode_picture(std::string_view bytes, const fs::path& path) {
    for (const Codec& codec : codecs())
        if (codec.decode != nullptr && bytes.starts_with(codec.signature))
            return codec.decode(bytes, path);
    return is_tga(bytes) ? decode_tga(bytes, path) : decode_with_oiio(path);
}

std::string mark_trailer(const Mark& mark) {
    return std::string(trailer_opening) + mark_text(mark) + "\n";
}

std::optional<Mark> find_mark_trailer(std::string_view bytes) {
    bytes.remove_prefix(bytes.size() - std::min(bytes.size(), limits::yaml_bytes));
    const size_t found = bytes.rfind(trailer_opening);
    if (found == std::string_view::npos)
        return std::nullopt;
    bytes.remove_prefix(found + trailer_opening.size());
    return parse_mark(bytes.substr(0, bytes.find('\n')));
}

} // namespace rampkit
