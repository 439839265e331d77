#include "texture/codecs/oiio.hpp"

#include "texture/codecs/codec.hpp"
#include "texture/codecs/oiio_module.hpp"

namespace rampkit {
namespace {

const OiioModule& oiio_module(const fs::path& needed_for) {
    try {
        static const auto* const loaded = static_cast<const OiioModule*>(
            load_symbol((executable_path().parent_path() / RAMPKIT_OIIO_MODULE).lexically_normal(),
                        oiio_module_symbol));
        return *loaded;
    } catch (const Error& error) {
        throw Error(place_of(needed_for),
                    "this format needs rampkit's OpenImageIO module, which did not load: " +
                        error.problem,
                    "install OpenImageIO and the module, or use PNG");
    }
}

} // namespace

Picture decode_with_oiio(std::string_view bytes, const fs::path& path) {
    Picture picture;
    const std::string problem =
        oiio_module(path).read(path_text(path), [&](const ImageHeader& header) {
            picture.texture = Texture(checked_size(header.width, header.height, place_of(path)),
                                      header.depth, header.has_alpha);
            picture.mark = parse_mark(header.description);
            return picture.texture.row(0);
        });
    if (!problem.empty())
        throw Error(place_of(path), "this is not a readable picture: " + problem,
                    "restore it, or export it again");
    if (!picture.mark)
        picture.mark = find_mark_trailer(bytes);
    return picture;
}

Buffer encode_with_oiio(Texture texture, const Mark& mark, const fs::path& path) {
    // TGA's text fields are too short for a mark, but it allows any bytes before its footer.
    constexpr size_t tga_footer_bytes = 26;
    const bool is_tga = extension_of(path) == ".tga";
    const std::string trailer = is_tga ? mark_trailer(mark) : "";
    const ImageHeader header{texture.width(), texture.height(), texture.depth(),
                             texture.has_alpha(), is_tga ? "" : mark_text(mark)};
    Buffer file;
    const std::string problem = oiio_module(path).write(
        path_text(path), header, texture.row(0), [&](std::string_view bytes) {
            texture = {};
            const size_t body = bytes.size() - (is_tga ? tga_footer_bytes : 0);
            file = Buffer(bytes.size() + trailer.size());
            uint8_t* out = file.data();
            for (const std::string_view part :
                 {bytes.substr(0, body), {trailer}, bytes.substr(body)})
                out = std::ranges::copy(part, out).out;
        });
    if (!problem.empty())
        throw Error(place_of(path), "cannot encode the picture: " + problem, "try another format");
    return file;
}

} // namespace rampkit
