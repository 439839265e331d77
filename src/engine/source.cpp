// The Source engine keeps a texture's settings in the header of the VTF itself.

#include "engine/engine.hpp"

#include <cstring>

namespace rampkit {
namespace {

// From vtf.h in Valve's Source SDK 2013.
constexpr size_t vtf_flags_offset = 20;
constexpr size_t vtf_levels_offset = 56;
constexpr uint32_t vtf_point_sample = 0x1;
constexpr uint32_t vtf_trilinear = 0x2;
constexpr uint32_t vtf_clamp_s = 0x4;
constexpr uint32_t vtf_clamp_t = 0x8;
constexpr uint32_t vtf_no_mip = 0x100;

uint32_t vtf_word(const Sidecar& vtf, size_t offset) {
    if (!vtf.bytes.starts_with("VTF") || vtf.bytes.size() <= vtf_levels_offset)
        throw Error(place_of(vtf.file), "the file has no whole VTF header",
                    "restore it, or export it again");
    uint32_t word = 0;
    std::memcpy(&word, vtf.bytes.data() + offset, sizeof word);
    return word;
}

/// Whatever compression did is in the decoded texels already, and the shader decides on sRGB.
std::vector<ImportCase> read_source(const Sidecar& vtf) {
    const uint32_t flags = vtf_word(vtf, vtf_flags_offset);
    const auto has = [flags](uint32_t flag) { return (flags & flag) != 0; };
    ImportCase import{
        .settings = faithful_import({has(vtf_clamp_s) ? Wrap::clamp : Wrap::repeat,
                                     has(vtf_clamp_t) ? Wrap::clamp : Wrap::repeat,
                                     has(vtf_point_sample) ? Filter::point : Filter::bilinear})};
    import.settings.srgb.reset();
    import.settings.mipmaps = !has(vtf_no_mip) && vtf.bytes[vtf_levels_offset] > 1;
    import.settings.trilinear = has(vtf_trilinear);
    import.origins.fill({place_of(vtf.file), fmt::format("header flags {:#x}", flags)});
    return {import};
}

std::string edit_source(const Sidecar& vtf, const ImportChange& change) {
    const ImportCase now = read_source(vtf)[0];
    const ImportSettings& wanted = change.wanted;
    uint32_t flags = vtf_word(vtf, vtf_flags_offset);
    const auto put = [&](Aspect aspect, uint32_t flag, bool on) {
        if (change.concerns(now, aspect))
            flags = on ? flags | flag : flags & ~flag;
    };
    put(Aspect::wrap_u, vtf_clamp_s, wanted.wrap_u != Wrap::repeat);
    put(Aspect::wrap_v, vtf_clamp_t, wanted.wrap_v != Wrap::repeat);
    put(Aspect::filter, vtf_point_sample, wanted.filter == Filter::point);
    put(Aspect::mipmaps, vtf_no_mip, wanted.mipmaps == false);
    std::string bytes(vtf.bytes);
    std::memcpy(bytes.data() + vtf_flags_offset, &flags, sizeof flags);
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
