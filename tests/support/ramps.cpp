#include "support/ramps.hpp"

#include "texture/codecs/png.hpp"

namespace rampkit::test {
namespace {

std::string big_endian_word(uint32_t word) {
    return {static_cast<char>(word >> 24), static_cast<char>(word >> 16),
            static_cast<char>(word >> 8), static_cast<char>(word)};
}

std::string framed_chunk(const std::string& chunk) {
    uint32_t crc = ~0U;
    for (const char byte : chunk) {
        crc ^= static_cast<uint8_t>(byte);
        for (int bit = 0; bit < 8; ++bit)
            crc = crc >> 1 ^ (crc % 2 * 0xEDB88320U);
    }
    return big_endian_word(static_cast<uint32_t>(chunk.size() - 4)) + chunk + big_endian_word(~crc);
}

std::string with_values(std::string text, const Values& values, std::string_view separator) {
    for (const auto& [key, value] : values) {
        const size_t found = text.find(key + std::string(separator));
        REQUIRE(found != std::string::npos);
        const size_t start = found + key.size() + separator.size();
        text.replace(start, text.find('\n', start) - start, value);
    }
    return text;
}

} // namespace

Texture painted(Size size, const std::function<Codes(int, int)>& paint) {
    Texture texture(size, Depth::u8, true);
    for (int y = 0; y < size.height; ++y)
        for (int x = 0; x < size.width; ++x)
            std::ranges::transform(paint(x, y), texture.row(y) + ptrdiff_t{4} * x, [](int code) {
                return static_cast<uint8_t>(std::clamp(code, 0, 255));
            });
    texture.drop_opaque_alpha();
    return texture;
}

Texture grey_ramp() {
    return painted({256, 4}, [](int x, int) { return Codes{x, x, x, 255}; });
}

std::string unmarked_png(const Texture& texture, const std::vector<std::string>& chunks) {
    std::string png(encode_png(texture.clone(), {}, {}).view());
    std::string others;
    for (const std::string& chunk : chunks)
        others += framed_chunk(chunk);
    const size_t mark = png.find("tEXt") - 4;
    return png.replace(mark, png.find("IDAT") - 4 - mark, others);
}

std::string unity_meta(const Values& values) {
    return with_values(R"(fileFormatVersion: 2
guid: 0123456789abcdef0123456789abcdef
TextureImporter:
  externalObjects: {}
  serializedVersion: 12
  mipmaps:
    enableMipMap: 0
    sRGBTexture: 1
  textureSettings:
    serializedVersion: 2
    filterMode: 1
    wrapU: 1
    wrapV: 1
    wrapW: 1
  nPOTScale: 0
  spritePivot: {x: 0.5, y: 0.5}
  alphaUsage: 1
  alphaIsTransparency: 0
  textureType: 0
  ignorePngGamma: 0
  swizzle: 50462976
  platformSettings:
  - serializedVersion: 3
    buildTarget: DefaultTexturePlatform
    maxTextureSize: 2048
    textureFormat: -1
    textureCompression: 0
    overridden: 0
  userData: '{"note": "it''s long, and Unity
    wrapU: 7 folds it"}'
  assetBundleName: 
)",
                       values, ": ");
}

std::string with_platform(const std::string& meta, std::string_view name, std::string_view lines) {
    return replace_all(
        meta, "  userData:",
        fmt::format("  - serializedVersion: 3\n    buildTarget: {}\n    {}\n  userData:", name,
                    replace_all(lines, "\n", "\n    ")));
}

std::string godot3_import(const Values& values) {
    return with_values(R"([remap]

importer="texture"
type="StreamTexture"
metadata={
"vram_texture": false
}

[params]

compress/mode=0
flags/repeat=0
flags/filter=true
flags/mipmaps=false
flags/srgb=2
process/fix_alpha_border=true
process/invert_color=false
size_limit=0
detect_3d=false
)",
                       values, "=");
}

std::string godot4_import(const Values& values) {
    return with_values(R"([remap]

importer="texture"
type="CompressedTexture2D"
uid="uid://b1234567890ab"

[params]

compress/mode=0
compress/high_quality=false
mipmaps/generate=false
process/fix_alpha_border=true
process/size_limit=0
detect_3d/compress_to=0
)",
                       values, "=");
}

std::vector<std::string> changed_lines(std::string_view before, std::string_view after) {
    const std::vector<std::string_view> old_lines = split(before, '\n');
    const std::vector<std::string_view> new_lines = split(after, '\n');
    REQUIRE(old_lines.size() == new_lines.size());
    std::vector<std::string> changed;
    for (size_t i = 0; i < new_lines.size(); ++i)
        if (old_lines[i] != new_lines[i])
            changed.emplace_back(trim(new_lines[i]));
    return changed;
}

} // namespace rampkit::test
