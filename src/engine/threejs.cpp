// three.js has no sidecar, so a module that loads the texture takes its place.

#include "base/escape.hpp"
#include "engine/engine.hpp"

namespace rampkit {
namespace {

std::string_view three_wrapping(Wrap wrap) {
    return wrap == Wrap::clamp ? "ClampToEdge" : wrap == Wrap::repeat ? "Repeat" : "MirroredRepeat";
}

std::string create_threejs(const Handover& texture) {
    const std::string format = extension_of(texture.file);
    const std::string_view addon = format == ".exr"    ? "EXRLoader"
                                   : format == ".tga"  ? "TGALoader"
                                   : format == ".ktx2" ? "KTX2Loader"
                                                       : "";
    const bool is_ktx = format == ".ktx2";
    const std::string loader =
        addon.empty() ? "THREE.TextureLoader()"
                      : fmt::format("{}(){}", addon,
                                    is_ktx                        ? ".detectSupport(renderer)"
                                    : texture.depth == Depth::f32 ? ".setDataType(THREE.FloatType)"
                                                                  : "");
    const SamplerState& sampler = texture.sampler;
    return fmt::format(
        R"(import * as THREE from "three";
{0}
/** Loads the ramp beside this module, with the settings that it was baked for. */
export async function loadRamp({1}) {{
  const url = new URL("./{2}", import.meta.url);
  const texture = await new {3}.loadAsync(url.href);
  texture.wrapS = THREE.{4}Wrapping;
  texture.wrapT = THREE.{5}Wrapping;
  texture.minFilter = THREE.{6}Filter;
  texture.magFilter = THREE.{6}Filter;
  texture.generateMipmaps = false;
  texture.colorSpace = THREE.{7}ColorSpace;
{8}  texture.needsUpdate = true;
  return texture;
}}
)",
        addon.empty()
            ? ""
            : fmt::format("import {{ {0} }} from \"three/addons/loaders/{0}.js\";\n", addon),
        is_ktx ? "renderer" : "", percent_encoded(path_text(texture.file.filename())), loader,
        three_wrapping(sampler.wrap_u), three_wrapping(sampler.wrap_v),
        sampler.filter == Filter::point ? "Nearest" : "Linear", sampler.decode_srgb ? "SRGB" : "No",
        is_ktx ? "  texture.flipY = true;\n" : "");
}

} // namespace

const Engine threejs_engine{"threejs",   "three.js",     ".png .exr .tga .ktx2",
                            ".three.js", create_threejs, slash_comment};

} // namespace rampkit
