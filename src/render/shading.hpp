#pragma once

#include "expr/program.hpp"
#include "render/probes.hpp"

namespace rampkit {

/// Linear decodes sRGB texels and colour parameters, and encodes the result. Gamma does neither.
enum class Workflow { linear, gamma };

inline constexpr auto workflow_names =
    std::to_array<Named<Workflow>>({{"linear", Workflow::linear}, {"gamma", Workflow::gamma}});

/// A model compiled for blocks of probes, with no shadow. Safe to share between threads.
class Shading {
public:
    Shading(const Model& model, Workflow workflow);

    [[nodiscard]] Workflow workflow() const { return workflow_; }
    [[nodiscard]] bool reads_texture() const { return reads_texture_; }
    /// Whether the coordinates, or the colour given the texel, depend on an input.
    [[nodiscard]] bool lookup_reads(Geometry input) const;
    [[nodiscard]] bool color_reads(Geometry input) const;
    /// Whether the colour depends on the texture's red, green, blue or alpha: 0 to 3.
    [[nodiscard]] bool reads_channel(size_t channel) const;

    /// Where each probe reads the texture.
    [[nodiscard]] Uv lookup(const Probes& probes) const;
    /// The lit, opaque colour, given what was read there: linear light, or sRGB values in the
    /// gamma workflow. It is not clipped. NaN and infinity are errors.
    void shade(const Probes& probes, const ColorBlock& ramp, ColorBlock& out) const;

private:
    Workflow workflow_;
    bool reads_texture_;
    Place color_place_;
    Program lookup_;
    Program color_;
};

/// The model for each row of its atlas, from the top. There is just one if the model has no
/// `row` and `rows`, or if `row` was set.
std::vector<Model> row_models(const Model& model);
std::vector<Shading> row_shadings(const Model& model, Workflow workflow);

/// The sampler state that `hints` ask for, with clamp and bilinear where they are open.
SamplerState sampler_state(const SamplerHints& hints, Workflow workflow);

/// The part of one axis of the texture, within 0..1, that some light and view direction reads.
struct Extent {
    double from = 0;
    double to = 1;

    void widen(const Lanes& coordinates);
};

/// The extents along u and v.
std::pair<Extent, Extent> lookup_extents(const Model& model);

/// The value of the model's `u` or `v` at an angle from the light, if it depends on that alone.
std::optional<double> coordinate_at_angle(const Model& model, const ExprPtr& coordinate,
                                          double degrees);

} // namespace rampkit
