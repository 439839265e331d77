#pragma once

// Inverts the renderer: finds the texture that makes a model give the colours wanted.

#include "render/material.hpp"

#include <functional>

namespace rampkit {

/// A block of surface points, and the linear light that each should give.
struct Observations {
    Probes probes;
    Vec3<Lanes> color;
    /// From 1 for a point to match to 0 for none. `doubtful_weight` marks a point that is seen, but
    /// whose colour cannot be trusted.
    Lanes weight;
    /// For a target that `doubts_chroma`: how far chroma counts beside luma, from 0 to 1.
    Lanes chroma_trust;
};

inline constexpr double doubtful_weight = 1e-6;

struct MatchTarget {
    size_t blocks = 0;
    /// Safe to call from any thread.
    std::function<void(size_t block, Observations&)> observe;
    /// The standard deviation of the colours, in codes. The solution is smoothed to suit it.
    double noise = 0;
    bool doubts_chroma = false;
};

/// The axes of the texture on which a model needs it to vary.
enum class LookupAxes { across, up, both };
LookupAxes lookup_axes(const Model& model);

/// Whether the model's lookup or colour reads any of these.
bool reads_geometry(const Model& model, std::initializer_list<Geometry> inputs);
bool depends_on_light(const Model& model);

/// The size that is solved for a texture of this size: one texel along an axis that is not needed,
/// and no more than can be solved in a few seconds.
Size solved_size(const Model& model, Size texture);

/// In codes on screen.
struct Residual {
    double mean = 0;
    double most = 0;

    [[nodiscard]] std::string text() const;
};

struct Match {
    /// Floats from 0 to 1, as the shader gets them from its sampler.
    std::shared_ptr<const Texture> texture;
    Residual residual;
};

/// Refuses, at `place`, a model that reads no texture or whose colour is not affine in `ramp`.
Match solve_match(const Model& model, Size size, const MatchTarget& target, const Place& place);

} // namespace rampkit
