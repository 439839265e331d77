// Unity keeps a texture's settings in a `.meta` file beside it. This writes a new one.

#include "base/hash.hpp"
#include "engine/engine.hpp"
#include "engine/unity_meta.hpp"

#include <atomic>
#include <random>

namespace rampkit {
namespace {

std::vector<ImportCase> read_unity(const Sidecar& sidecar) {
    return UnityMeta(sidecar).cases();
}

std::string edit_unity(const Sidecar& sidecar, const ImportChange& change) {
    return UnityMeta(sidecar).edited(change);
}

/// Random, and not made from the path: a texture may be moved, and another take its place.
std::string new_guid() {
    static const std::string nonce = [] {
        std::random_device entropy;
        return fmt::format("{} {} {} {} ", entropy(), entropy(), entropy(), entropy());
    }();
    static std::atomic<unsigned> serial{0};
    const std::string seed = nonce + std::to_string(serial++);
    return hash_text(seed, 1) + hash_text(seed, 2);
}

std::string create_unity(const Handover& texture) {
    const SamplerState& sampler = texture.sampler;
    const std::string head = fmt::format("fileFormatVersion: 2\nguid: {}\n", new_guid());
    const std::string sampling =
        fmt::format(R"(  textureSettings:
    serializedVersion: 2
    filterMode: {0}
    aniso: 0
    mipBias: 0
    wrapU: {1}
    wrapV: {2}
    wrapW: {1}
)",
                    unity_flag(sampler.filter == Filter::bilinear), unity_wrap(sampler.wrap_u),
                    unity_wrap(sampler.wrap_v));
    if (extension_of(texture.file) == ".dds")
        return fmt::format("{}{}:\n{}  sRGBTexture: {}\n", head, container_importer, sampling,
                           unity_flag(sampler.decode_srgb));
    return head + fmt::format(R"(TextureImporter:
  serializedVersion: 11
  mipmaps:
    enableMipMap: 0
    sRGBTexture: {}
{}  nPOTScale: 0
  alphaUsage: 1
  alphaIsTransparency: 0
  textureType: 0
  textureShape: 1
  platformSettings:
  - serializedVersion: 3
    buildTarget: DefaultTexturePlatform
    maxTextureSize: {}
    textureFormat: -1
    textureCompression: 0
    overridden: 0
)",
                              unity_flag(sampler.decode_srgb), sampling,
                              unity_size_limit(texture.size));
}

} // namespace

const Engine unity_engine{"unity",    "Unity",      ".png .exr .tga .tif .tiff .dds",
                          ".meta",    create_unity, std::nullopt,
                          read_unity, edit_unity};

} // namespace rampkit
