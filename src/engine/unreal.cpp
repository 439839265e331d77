// Unreal keeps settings in a binary asset, so an editor script takes the sidecar's place.

#include "base/escape.hpp"
#include "engine/engine.hpp"

namespace rampkit {
namespace {

std::string_view unreal_address(Wrap wrap) {
    return wrap == Wrap::clamp ? "TA_CLAMP" : wrap == Wrap::repeat ? "TA_WRAP" : "TA_MIRROR";
}

/// The settings that store texels uncompressed. Of the 8-bit ones, only the icon's allows sRGB.
std::string_view unreal_storage(const Handover& texture) {
    if (texture.depth == Depth::f32)
        return "TC_HDR_F32";
    if (texture.sampler.decode_srgb)
        return "TC_EDITOR_ICON";
    return texture.depth == Depth::u8 ? "TC_VECTOR_DISPLACEMENTMAP" : "TC_HDR";
}

std::string create_unreal(const Handover& texture) {
    std::string asset = path_text(texture.file.stem());
    std::ranges::replace_if(
        asset,
        [](char c) { return static_cast<uint8_t>(c) < 128 && c != '-' && !is_name_character(c); },
        '_');
    const SamplerState& sampler = texture.sampler;
    return fmt::format(
        R"(# Imports the ramp beside this script. In Unreal, choose Tools > Execute Python Script.
import os

import unreal

FILE = {}
FOLDER = "/Game/Ramps"
NAME = {}

task = unreal.AssetImportTask()
task.filename = os.path.join(os.path.dirname(os.path.abspath(__file__)), FILE)
task.destination_path = FOLDER
task.destination_name = NAME
task.automated = True
task.replace_existing = True
unreal.AssetToolsHelpers.get_asset_tools().import_asset_tasks([task])

texture = unreal.load_asset(FOLDER + "/" + NAME)
texture.set_editor_property("compression_settings", unreal.TextureCompressionSettings.{})
texture.set_editor_property("mip_gen_settings", unreal.TextureMipGenSettings.TMGS_NO_MIPMAPS)
texture.set_editor_property("address_x", unreal.TextureAddress.{})
texture.set_editor_property("address_y", unreal.TextureAddress.{})
texture.set_editor_property("filter", unreal.TextureFilter.{})
texture.set_editor_property("srgb", {})
texture.set_editor_property("never_stream", True)
unreal.EditorAssetLibrary.save_loaded_asset(texture)
)",
        string_literal(path_text(texture.file.filename())), string_literal(asset),
        unreal_storage(texture), unreal_address(sampler.wrap_u), unreal_address(sampler.wrap_v),
        sampler.filter == Filter::point ? "TF_NEAREST" : "TF_BILINEAR",
        sampler.decode_srgb ? "True" : "False");
}

} // namespace

const Engine unreal_engine{"unreal",     "Unreal",      ".png .exr .tga .tif .tiff .dds",
                           ".unreal.py", create_unreal, hash_comment};

} // namespace rampkit
