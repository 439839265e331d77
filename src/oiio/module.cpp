// The only code that links OpenImageIO.

#include "texture/codecs/oiio_module.hpp"

#include <OpenImageIO/filesystem.h>
#include <OpenImageIO/imageio.h>

#include <cstring>

namespace rampkit {
namespace {

OIIO::TypeDesc type_of(Depth depth) {
    constexpr std::array types{OIIO::TypeDesc::UINT8, OIIO::TypeDesc::UINT16, OIIO::TypeDesc::HALF,
                               OIIO::TypeDesc::FLOAT};
    return types.at(static_cast<size_t>(depth));
}

Depth depth_of(const OIIO::TypeDesc& type) {
    for (const Depth depth : {Depth::u8, Depth::u16, Depth::f16})
        if (type == type_of(depth))
            return depth;
    return Depth::f32;
}

std::string first_line(const std::string& message) {
    return message.empty() ? "no reason was given" : message.substr(0, message.find('\n'));
}

/// Turns grey, or grey and alpha, at the start of each texel into RGB or RGBA.
void spread_grey(uint8_t* texels, size_t count, size_t value_bytes, bool has_alpha) {
    for (size_t i = 0; i < count; ++i, texels += value_bytes * (has_alpha ? 4 : 3)) {
        if (has_alpha)
            std::memcpy(texels + 3 * value_bytes, texels + value_bytes, value_bytes);
        std::memcpy(texels + value_bytes, texels, value_bytes);
        std::memcpy(texels + 2 * value_bytes, texels, value_bytes);
    }
}

std::string read_image(const std::string& path,
                       const std::function<uint8_t*(const ImageHeader&)>& allocate) {
    OIIO::ImageSpec options;
    options["oiio:UnassociatedAlpha"] = 1; // or the colour under low alpha is lost
    const auto input = OIIO::ImageInput::open(path, &options);
    if (!input)
        return first_line(OIIO::geterror());
    const OIIO::ImageSpec spec = input->spec();
    if (spec.depth > 1 || spec.deep || spec.nchannels < 1)
        return "it is a volume or a deep image";

    // Two channels are grey and alpha, unless they are a table's red and green.
    const bool red_green =
        spec.nchannels == 2 && spec.channel_name(1) == "G" && spec.alpha_channel < 0;
    const bool grey = spec.nchannels < 3 && !red_green;
    const bool has_alpha = grey ? spec.nchannels == 2 : spec.alpha_channel == 3;
    const Depth depth = depth_of(spec.format);
    uint8_t* texels = allocate(
        {spec.width, spec.height, depth, has_alpha, spec.get_string_attribute("ImageDescription")});

    const int channels = has_alpha ? 4 : 3;
    const size_t stride = bytes_per_value(depth) * static_cast<size_t>(channels);
    if (red_green)
        std::memset(texels, 0, spec.image_pixels() * stride);
    if (!input->read_image(0, 0, 0, std::min(spec.nchannels, channels), type_of(depth), texels,
                           static_cast<OIIO::stride_t>(stride)))
        return first_line(input->geterror());
    if (grey)
        spread_grey(texels, spec.image_pixels(), bytes_per_value(depth), has_alpha);
    return {};
}

std::string write_image(const std::string& path, const ImageHeader& header, const uint8_t* texels,
                        const std::function<void(std::string_view)>& deliver) {
    OIIO::ImageSpec spec(header.width, header.height, header.has_alpha ? 4 : 3,
                         type_of(header.depth));
    spec["oiio:UnassociatedAlpha"] = 1;
    spec["tiff:half"] = 1;
    OIIO::Filesystem::IOVecOutput memory;
    const auto output = OIIO::ImageOutput::create(path);
    if (!output)
        return first_line(OIIO::geterror());
    if (!header.description.empty()) {
        spec["ImageDescription"] = header.description;
        spec["DateTime"] = "2000:01:01 00:00:00"; // or the current time is written
    }
    if (!output->set_ioproxy(&memory) || !output->open(path, spec) ||
        !output->write_image(spec.format, texels) || !output->close())
        return first_line(output->geterror());
    deliver({reinterpret_cast<const char*>(memory.buffer().data()), memory.buffer().size()});
    return {};
}

} // namespace
} // namespace rampkit

extern "C" OIIO_EXPORT const rampkit::OiioModule rampkit_oiio_module{rampkit::read_image,
                                                                     rampkit::write_image};
