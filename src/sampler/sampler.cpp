#include "sampler/sampler.hpp"

namespace rampkit {
namespace {

/// Brings whole-numbered texel coordinates into 0..count-1. The clamp also catches NaN.
Lanes wrap_texels(const Lanes& texels, int count, Wrap wrap) {
    if (wrap == Wrap::clamp)
        return clamp(texels, 0, count - 1);
    const int period = wrap == Wrap::repeat ? count : 2 * count;
    const Lanes inside = texels - floor((texels + 0.5) / period) * period;
    return clamp(min(inside, 2 * count - 1 - inside), 0, count - 1);
}

AxisTaps axis_taps(const Lanes& coordinate, int count, Wrap wrap, Filter filter) {
    if (filter == Filter::point) {
        const Lanes nearest = wrap_texels(floor(coordinate * count), count, wrap);
        return {nearest, nearest, Lanes(0)};
    }
    const Lanes position = multiply_add(coordinate, count, -0.5);
    const Lanes before = floor(position);
    return {wrap_texels(before, count, wrap), wrap_texels(before + 1, count, wrap),
            saturate(position - before)};
}

AxisTaps row_taps(const Lanes& v, int height, const SamplerState& state) {
    const AxisTaps upwards = axis_taps(v, height, state.wrap_v, state.filter);
    return {height - 1 - upwards.first, height - 1 - upwards.second, upwards.weight};
}

void blend_towards(ColorBlock& colors, const ColorBlock& other, const Lanes& weight) {
    for (size_t i = 0; i < 4; ++i)
        apply_into(colors.channel(i), LaneOp::mix, colors.channel(i), other.channel(i), weight);
}

} // namespace

TexelIndices texel_indices(const Lanes& columns, const Lanes& rows, int width) {
    TexelIndices indices;
    for (size_t lane = 0; lane < lane_count; ++lane)
        indices[lane] =
            static_cast<int32_t>(rows[lane]) * width + static_cast<int32_t>(columns[lane]);
    return indices;
}

Taps find_taps(const Uv& uv, Size size, const SamplerState& state) {
    return {axis_taps(uv.u, size.width, state.wrap_u, state.filter),
            row_taps(uv.v, size.height, state)};
}

Sampler::Sampler(std::vector<Level> levels, const SamplerState& state)
    : levels_(std::move(levels)), state_(state),
      rows_alike_(std::ranges::all_of(levels_, &Texture::has_equal_rows)) {}

void Sampler::sample_row(const Texture& level, const AxisTaps& columns, const Lanes& rows,
                         ColorBlock& out) const {
    level.gather(texel_indices(columns.first, rows, level.width()), state_.decode_srgb, out);
    if (state_.filter == Filter::point)
        return;
    ColorBlock next;
    level.gather(texel_indices(columns.second, rows, level.width()), state_.decode_srgb, next);
    blend_towards(out, next, columns.weight);
}

void Sampler::sample_level(const Texture& level, const Uv& uv, ColorBlock& out) const {
    const AxisTaps columns = axis_taps(uv.u, level.width(), state_.wrap_u, state_.filter);
    if (rows_alike_)
        return sample_row(level, columns, Lanes(0), out);
    const AxisTaps rows = row_taps(uv.v, level.height(), state_);
    sample_row(level, columns, rows.first, out);
    if (state_.filter == Filter::point)
        return;
    ColorBlock next;
    sample_row(level, columns, rows.second, next);
    blend_towards(out, next, rows.weight);
}

/// OpenGL ES 3.0, section 3.8.10: log2 of the longer side of the footprint, in texels.
Lanes Sampler::level_of_detail(const Footprint& footprint) const {
    const auto squared_length = [&](const Uv& step) {
        const Lanes across = step.u * texture().width();
        const Lanes up = step.v * texture().height();
        return multiply_add(across, across, up * up);
    };
    const Lanes longer =
        max(squared_length(footprint.per_column), squared_length(footprint.per_row));
    const Lanes level = clamp(log(longer) * (0.5 / std::numbers::ln2), 0, levels_.size() - 1);
    return state_.trilinear ? level : -floor(0.5 - level);
}

void Sampler::sample(const Uv& uv, const Footprint* footprint, ColorBlock& out) const {
    if (footprint == nullptr || !has_mipmaps())
        return sample_level(texture(), uv, out);
    const Lanes level = level_of_detail(*footprint);
    const LaneRange range = range_of(level);
    auto index = static_cast<size_t>(range.lowest);
    sample_level(*levels_[index], uv, out);
    for (ColorBlock coarser; static_cast<float>(index) < range.highest; ++index) {
        sample_level(*levels_[index + 1], uv, coarser);
        blend_towards(out, coarser, saturate(level - index));
    }
}

} // namespace rampkit
