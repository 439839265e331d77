#include "texture/codecs/oiio.hpp"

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

Picture decode_with_oiio(const fs::path& path) {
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
    return picture;
}

Buffer encode_with_oiio(Texture texture, const Mark& mark, const fs::path& path) {
    const ImageHeader header{texture.width(), texture.height(), texture.depth(),
                             texture.has_alpha(), mark_text(mark)};
    Buffer file;
    const std::string problem = oiio_module(path).write(path_text(path), header, texture.row(0),
                                                        [&](std::string_view bytes) {
                                                            texture = {};
                                                            file = Buffer(bytes.size());
                                                            std::ranges::copy(bytes, file.data());
                                                        });
    if (!problem.empty())
        throw Error(place_of(path), "cannot encode the picture: " + problem, "try another format");
    return file;
}

} // namespace rampkit
