#pragma once

#include "sampler/sampler.hpp"

namespace rampkit {

enum class Compression {
    none,
    bc,          ///< BC1, or BC3 where there is alpha
    sixteen_bit, ///< 565, or 4444 where there is alpha
    eight_bit,   ///< of a deeper texture
    red_only,
    // rampkit has no encoder for these, and estimates their error from BC1's.
    coarse, ///< ETC, PVRTC, Basis, lossy WebP, large ASTC blocks: as much
    fine    ///< BC6H, BC7, ASTC 4x4: a quarter
};

enum class PowerOfTwo { keep, nearest, larger, smaller };

struct Resize {
    PowerOfTwo power_of_two = PowerOfTwo::keep;
    int largest_side = 0; ///< 0 for no limit

    [[nodiscard]] Size applied_to(Size size) const;
    bool operator==(const Resize&) const = default;
};

enum class AlphaImport {
    kept,
    dropped,
    from_grey,
    bled, ///< transparent texels take the colour of the nearest visible one
    premultiplied
};

/// Where red, green, blue and alpha come from: 0 to 3 are those channels, 4 to 7 one minus them,
/// 8 is zero and 9 is one.
using Swizzle = std::array<int, 4>;
inline constexpr Swizzle same_channels{0, 1, 2, 3};

/// The parts of an import, each of which can be unknown, harmful or mended by itself.
enum class Aspect {
    wrap_u,
    wrap_v,
    filter,
    mipmaps,
    compression,
    resize,
    srgb,
    png_gamma,
    channels,
    alpha
};
inline constexpr size_t aspect_count = 10;

/// What an engine does to a texture on its way to the shader. An empty part is unknown.
struct ImportSettings {
    std::optional<Wrap> wrap_u;
    std::optional<Wrap> wrap_v;
    std::optional<Filter> filter;
    std::optional<bool> mipmaps;
    std::optional<Compression> compression;
    std::optional<Resize> resize;
    std::optional<bool> srgb;
    std::optional<bool> png_gamma; ///< whether a gAMA chunk changes the numbers
    std::optional<Swizzle> channels;
    std::optional<AlphaImport> alpha;
    bool trilinear = false;

    [[nodiscard]] bool knows(Aspect aspect) const;
    /// Whether both know this part, and disagree on it.
    [[nodiscard]] bool differs(const ImportSettings& other, Aspect aspect) const;
    /// Copies one part.
    void take(const ImportSettings& other, Aspect aspect);
    [[nodiscard]] ImportSettings only(Aspect aspect) const;
    /// Whether a simulation of these settings, on texels of this depth, is only an estimate.
    [[nodiscard]] bool is_estimate(Depth depth) const;
};

/// The import that hands the shader the file's own texels, read through `state`.
ImportSettings faithful_import(const SamplerState& state);

} // namespace rampkit
