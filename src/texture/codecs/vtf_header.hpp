#pragma once

// The header of a Valve Texture Format file: vtf.h in the Source SDK 2013.

#include <cstddef>
#include <cstdint>

namespace rampkit::vtf {

enum Offset : size_t {
    major_version = 4,
    minor_version = 8,
    header_size = 12,
    width = 16,
    height = 18,
    flags = 20,
    frames = 24,
    bump_scale = 48,
    image_format = 52,
    mip_count = 56,
    thumbnail_format = 57,
    thumbnail_width = 61,
    thumbnail_height = 62,
    depth = 63,
    resource_count = 68,
    header_end = 80
};

enum Flag : uint32_t {
    point_sample = 0x1,
    trilinear = 0x2,
    clamp_s = 0x4,
    clamp_t = 0x8,
    srgb = 0x40,
    no_mip = 0x100,
    no_lod = 0x200,
    eight_bit_alpha = 0x2000,
    cube_map = 0x4000
};

} // namespace rampkit::vtf
