#pragma once

#include "measure/sweep.hpp"

#include <atomic>

namespace rampkit {

/// The texels that a model reads under some light, view and shadow, in any row of an atlas. It
/// does not depend on the pixels, so one serves every texture of its size.
class Reach {
public:
    /// The model must read a texture.
    Reach(const Model& model, Size size, const SamplerState& state);

    /// Rows count from the top.
    [[nodiscard]] bool reads(int x, int y) const;
    /// Of all texels, from 0 to 1.
    [[nodiscard]] double share() const;
    /// Whether the lookup ever moves along each axis.
    [[nodiscard]] bool moves_in_u() const { return u_.to > u_.from; }
    [[nodiscard]] bool moves_in_v() const { return v_.to > v_.from; }

    /// The share of the texels whose colour is like none that is read. So the spare rows of a 1D
    /// ramp count as nothing, and a picture whose paint goes unseen comes close to 1.
    [[nodiscard]] double missed_detail(const Texture& texture) const;

private:
    void mark(const Shading& shading, bool tilts);
    void mark_lines(const Shading& shading, std::span<const SweepBlock> blocks, size_t lines);
    void mark(const Uv& uv);

    Size size_;
    /// The texture's size, or less where a large area has to be covered.
    Size cells_;
    SamplerState state_;
    std::vector<std::atomic<bool>> read_;
    Extent u_{1, 0};
    Extent v_{1, 0};
};

} // namespace rampkit
