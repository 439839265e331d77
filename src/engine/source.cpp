// The Source engine keeps a texture's settings in the header of the VTF itself.

#include "engine/engine.hpp"
#include "texture/codecs/container.hpp"
#include "texture/codecs/vtf_header.hpp"

#include <fmt/core.h>

namespace rampkit {
namespace {

/// Whatever compression did is in the decoded texels already, and the shader decides on sRGB.
std::vector<ImportCase> read_source(const Sidecar& sidecar) {
    const ContainerReader header(sidecar.bytes, "VTF", sidecar.file);
    if (!sidecar.bytes.starts_with("VTF"))
        header.damaged("it has another format's header");
    const uint32_t flags = header.at(vtf::flags);
    const auto has = [flags](uint32_t flag) { return (flags & flag) != 0; };
    ImportCase import{
        .settings = faithful_import({has(vtf::clamp_s) ? Wrap::clamp : Wrap::repeat,
                                     has(vtf::clamp_t) ? Wrap::clamp : Wrap::repeat,
                                     has(vtf::point_sample) ? Filter::point : Filter::bilinear})};
    import.settings.srgb.reset();
    import.settings.mipmaps = !has(vtf::no_mip) && header.at<uint8_t>(vtf::mip_count) > 1;
    import.settings.trilinear = has(vtf::trilinear);
    import.origins.fill({place_of(sidecar.file), fmt::format("header flags {:#x}", flags)});
    return {import};
}

std::string edit_source(const Sidecar& sidecar, const ImportChange& change) {
    const ImportCase now = read_source(sidecar)[0];
    const ImportSettings& wanted = change.wanted;
    uint32_t flags = ContainerReader(sidecar.bytes, "VTF", sidecar.file).at(vtf::flags);
    const auto put = [&](Aspect aspect, uint32_t flag, bool on) {
        if (change.concerns(now, aspect))
            flags = on ? flags | flag : flags & ~flag;
    };
    put(Aspect::wrap_u, vtf::clamp_s, wanted.wrap_u != Wrap::repeat);
    put(Aspect::wrap_v, vtf::clamp_t, wanted.wrap_v != Wrap::repeat);
    put(Aspect::filter, vtf::point_sample, wanted.filter == Filter::point);
    put(Aspect::mipmaps, vtf::no_mip, wanted.mipmaps == false);
    std::string bytes(sidecar.bytes);
    put_field(bytes, vtf::flags, flags);
    return bytes;
}

std::string create_source(const Handover& texture) {
    return fmt::format(R"(// Copy these lines into the material that the ramp is for.
"VertexLitGeneric"
{{
    {}
    "$halflambert" "1"
}}
)",
                       vmt_line(texture.file));
}

} // namespace

std::string vmt_line(const fs::path& texture) {
    fs::path inside; // the part of the path below `materials`
    bool found = false;
    for (const fs::path& part : fs::absolute(texture).lexically_normal().parent_path()) {
        const bool is_root = equal_ignoring_case(path_text(part), "materials");
        inside = found && !is_root ? inside / part : fs::path();
        found = found || is_root;
    }
    const std::string name = path_text(inside / texture.stem());
    if (name.find('"') != std::string::npos || printable(name) != name)
        throw Error(place_of(texture), "a VMT cannot name a file with a quote or a line break",
                    "rename the output");
    return fmt::format(R"("$lightwarptexture" "{}")", name);
}

const Engine source_engine{"source",      "Source",      ".vtf",      ".vmt",
                           create_source, slash_comment, read_source, edit_source};

} // namespace rampkit
