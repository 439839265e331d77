#pragma once

#include "texture/texture.hpp"

namespace rampkit {

enum class Wrap { clamp, repeat, mirror };
enum class Filter { bilinear, point };

inline constexpr auto wrap_names = std::to_array<Named<Wrap>>(
    {{"clamp", Wrap::clamp}, {"repeat", Wrap::repeat}, {"mirror", Wrap::mirror}});
inline constexpr auto filter_names =
    std::to_array<Named<Filter>>({{"bilinear", Filter::bilinear}, {"point", Filter::point}});

struct SamplerState {
    Wrap wrap_u = Wrap::clamp;
    Wrap wrap_v = Wrap::clamp;
    Filter filter = Filter::bilinear;
    /// Blends the two nearest mip levels, instead of taking the nearest.
    bool trilinear = false;
    /// Decodes each texel before filtering.
    bool decode_srgb = false;
};

/// Texture coordinates: (0, 0) is the picture's lower left corner.
struct Uv {
    Lanes u;
    Lanes v;
};

/// How the coordinates change from one screen pixel to the next.
struct Footprint {
    Uv per_column;
    Uv per_row;
};

/// The two texels that a lookup reads along one axis, and the second one's weight.
struct AxisTaps {
    Lanes first;
    Lanes second;
    Lanes weight;
};

/// The four texels that each lookup reads. Rows count from the top.
struct Taps {
    AxisTaps columns;
    AxisTaps rows;
};

/// Rendering, reachability and fitting all get their texels and weights here.
Taps find_taps(const Uv& uv, Size size, const SamplerState& state);
/// For whole-numbered columns and rows that lie inside the texture.
TexelIndices texel_indices(const Lanes& columns, const Lanes& rows, int width);

/// Reads a quantised texture as a GPU does. Cheap to copy, and safe to share between threads.
class Sampler {
public:
    using Level = std::shared_ptr<const Texture>;

    /// `levels` is the texture, and then any mip levels.
    Sampler(std::vector<Level> levels, const SamplerState& state);

    [[nodiscard]] const Texture& texture() const { return *levels_.front(); }
    [[nodiscard]] const std::vector<Level>& levels() const { return levels_; }
    [[nodiscard]] const SamplerState& state() const { return state_; }
    [[nodiscard]] bool has_mipmaps() const { return levels_.size() > 1; }

    /// Without a footprint, the first level is read.
    void sample(const Uv& uv, const Footprint* footprint, ColorBlock& out) const;

private:
    void sample_level(const Texture& level, const Uv& uv, ColorBlock& out) const;
    void sample_row(const Texture& level, const AxisTaps& columns, const Lanes& rows,
                    ColorBlock& out) const;
    [[nodiscard]] Lanes level_of_detail(const Footprint& footprint) const;

    std::vector<Level> levels_;
    SamplerState state_;
    /// Most ramps repeat one row, and need half the taps.
    bool rows_alike_;
};

} // namespace rampkit
