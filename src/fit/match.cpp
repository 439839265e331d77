#include "fit/match.hpp"

#include "base/parallel.hpp"
#include "fit/backdrop.hpp"
#include "fit/normal_equations.hpp"

namespace rampkit {
namespace {

/// The colour as `offset` plus, for each channel k of the ramp, `gain[k]` times that channel.
struct AffineColor {
    Vec3<Lanes> offset;
    Vec3<Vec3<Lanes>> gain;
};

Vec3<Lanes> shade_with(const Shading& shading, const Probes& probes, const Vec3<double>& ramp) {
    ColorBlock lit;
    shading.shade(probes, {broadcast(ramp), Lanes(1), Encoding::linear}, lit);
    return lit.rgb;
}

AffineColor affine_color(const Shading& shading, const Probes& probes) {
    AffineColor color{shade_with(shading, probes, {0, 0, 0})};
    for (size_t k = 0; k < 3; ++k) {
        Vec3<double> unit{};
        unit[k] = 1;
        color.gain[k] = shade_with(shading, probes, unit);
        for (size_t c = 0; c < 3; ++c)
            color.gain[k][c] = color.gain[k][c] - color.offset[c];
    }
    return color;
}

bool differs(const Lanes& a, const Lanes& b) {
    return range_of(abs(a - b) - 1e-4 * (1 + abs(a))).highest > 0;
}

/// How the model uses the channels of the ramp, over all lights.
struct ChannelUse {
    Vec3<bool> read{};
    bool affine = true;
    bool alike = true;  ///< all that are read, with the same gain
    bool mixed = false; ///< two of them reach the same channel of the colour
};

ChannelUse survey_channels(const Shading& shading) {
    ChannelUse use;
    const Lanes zero(0);
    for (const Probes& probes : survey_probes()) {
        const AffineColor color = affine_color(shading, probes);
        for (const Vec3<double>& ramp :
             {Vec3<double>{0.13, 0.47, 0.71}, {0.93, 0.77, 0.05}, {1, 1, 1}}) {
            const Vec3<Lanes> lit = shade_with(shading, probes, ramp);
            for (size_t c = 0; c < 3; ++c)
                use.affine =
                    use.affine &&
                    !differs(lit[c],
                             color.offset[c] +
                                 dot<Lanes>({color.gain[0][c], color.gain[1][c], color.gain[2][c]},
                                            ramp));
        }
        for (size_t k = 0; k < 3; ++k) {
            const Lanes strength = dot(color.gain[k], color.gain[k]);
            use.read[k] = use.read[k] || range_of(strength).highest > 1e-12;
            use.alike = use.alike && !differs(strength, dot(color.gain[0], color.gain[0]));
            use.mixed = use.mixed || differs(zero, dot(color.gain[k], color.gain[(k + 1) % 3]));
        }
    }
    return use;
}

/// Each change of light, with all but its effect on luma scaled by the trust in chroma.
Vec3<Vec3<Lanes>> trusted_part(const Vec3<Vec3<Lanes>>& changes, const Observations& seen) {
    Vec3<Lanes> luma;
    for (size_t c = 0; c < 3; ++c) // times the slope of the sRGB curve, roughly
        luma[c] = luma_weights[c] * pow(seen.color[c] + 0.01, 1 / 2.4 - 1);
    luma = normalize(luma);
    return each(changes, [&](const Vec3<Lanes>& change) {
        const Lanes along = dot(luma, change);
        Vec3<Lanes> trusted;
        for (size_t c = 0; c < 3; ++c)
            trusted[c] = mix(luma[c] * along, change[c], seen.chroma_trust);
        return trusted;
    });
}

void fill_equations(const Shading& shading, const Observations& seen, Size size,
                    const SamplerState& state, bool doubts_chroma, EquationBlock& out) {
    const AffineColor color = affine_color(shading, seen.probes);
    const Vec3<Lanes> wanted{seen.color[0] - color.offset[0], seen.color[1] - color.offset[1],
                             seen.color[2] - color.offset[2]};
    out.taps = find_taps(shading.lookup(seen.probes), size, state);
    out.weight = seen.weight;
    const Vec3<Vec3<Lanes>> trusted = doubts_chroma ? trusted_part(color.gain, seen) : color.gain;
    for (size_t k = 0; k < 3; ++k) {
        out.pull[k] = dot(trusted[k], wanted);
        for (size_t j = 0; j < 3; ++j)
            out.gram[k][j] = j < k ? out.gram[j][k] : dot(trusted[k], color.gain[j]);
    }
}

/// Works out a batch of blocks in parallel, and takes them in order, so that no sum depends on the
/// number of threads.
template <class Result, class Make, class Take>
void observe_all(const MatchTarget& target, const Make& make, const Take& take) {
    constexpr size_t batch = 128;
    std::vector<Result> results(std::min(batch, target.blocks));
    for (size_t start = 0; start < target.blocks; start += batch) {
        const size_t count = std::min(batch, target.blocks - start);
        parallel_ranges(count, batch / 4, [&](size_t first, size_t end) {
            Observations seen;
            for (size_t i = first; i < end; ++i) {
                target.observe(start + i, seen);
                make(seen, results[i]);
            }
        });
        std::ranges::for_each(std::span(results).first(count), take);
    }
}

Residual measure_residual(const Material& material, const MatchTarget& target) {
    struct Misses {
        Lanes codes;
        Lanes counts;
    };
    Residual residual;
    double count = 0;
    observe_all<Misses>(
        target,
        [&](const Observations& seen, Misses& misses) {
            ColorBlock lit;
            material.light(seen.probes, nullptr, lit);
            misses = {Lanes(0), seen.weight > 0.5};
            for (size_t c = 0; c < 3; ++c)
                misses.codes = max(misses.codes, abs(linear_to_srgb(saturate(lit.rgb[c])) -
                                                     linear_to_srgb(seen.color[c])));
            misses.codes *= misses.counts * 255;
        },
        [&](const Misses& misses) {
            for (size_t lane = 0; lane < lane_count; ++lane) {
                residual.mean += misses.codes[lane];
                count += misses.counts[lane];
            }
            residual.most = max(residual.most, double{range_of(misses.codes).highest});
        });
    residual.mean /= max(count, 1);
    return residual;
}

/// A channel that the model never reads repeats one that it does, so the ramp looks grey.
Texture solution_texture(std::span<const Vec3<double>> texels, Size size, const Vec3<bool>& read) {
    const auto stand_in = static_cast<size_t>(std::ranges::find(read, true) - read.begin());
    Texture texture(size, Depth::f32, false);
    ColorBlock colors(broadcast({0, 0, 0}), Lanes(1), Encoding::data);
    const Vec3<double>* texel = texels.data();
    for (int y = 0; y < size.height; ++y)
        for (size_t block = 0; block < blocks_for(size.width); ++block) {
            for (size_t lane = 0; lane < texture.lanes_in(block); ++lane, ++texel)
                for (size_t k = 0; k < 3; ++k)
                    colors.rgb[k][lane] =
                        static_cast<float>(saturate((*texel)[read[k] ? k : stand_in]));
            texture.store(block, y, colors);
        }
    return texture;
}

std::vector<std::string> geometry_in(const ExprPtr& expr) {
    std::vector<std::string> names = expr ? variables_in(expr) : std::vector<std::string>{};
    std::erase_if(names, [](const std::string& name) {
        return std::ranges::find(geometry_names, name) == geometry_names.end();
    });
    return names;
}

} // namespace

LookupAxes lookup_axes(const Model& model) {
    const std::vector<std::string> u = geometry_in(model.u);
    const std::vector<std::string> v = geometry_in(model.v);
    if (v.empty() || (u.size() == 1 && u == v))
        return LookupAxes::across;
    return u.empty() ? LookupAxes::up : LookupAxes::both;
}

bool reads_geometry(const Model& model, std::initializer_list<Geometry> inputs) {
    for (const ExprPtr& expr : {model.u, model.v, model.color})
        for (const Geometry input : inputs)
            if (expr && depends_on(expr, geometry_names[static_cast<size_t>(input)]))
                return true;
    return false;
}

bool depends_on_light(const Model& model) {
    return reads_geometry(model, {Geometry::ndotl, Geometry::ndoth, Geometry::ldotv,
                                  Geometry::ldoth, Geometry::rdotv});
}

Size solved_size(const Model& model, Size texture) {
    const LookupAxes axes = lookup_axes(model);
    if (axes != LookupAxes::both)
        return axes == LookupAxes::across ? Size{texture.width, 1} : Size{1, texture.height};
    constexpr int longest = 512;
    return {std::min(texture.width, longest), std::min(texture.height, longest)};
}

std::string Residual::text() const {
    return fmt::format("residual: mean {:.1f}, at most {:.1f} codes", mean, most);
}

Match solve_match(const Model& model, Size size, const MatchTarget& target, const Place& place) {
    const Shading shading(model, Workflow::linear);
    const ChannelUse use = survey_channels(shading);
    if (use.read == Vec3<bool>{})
        throw Error(
            place,
            fmt::format("the model {} reads no texture colour, so there is nothing to solve for",
                        model.name),
            "name one that does, such as half-lambert-ramp or fake-brdf");
    if (!use.affine)
        throw Error(place,
                    fmt::format("the colour of the model {} is not affine in 'ramp'", model.name),
                    "to be matched, it may only scale 'ramp' and add to it");

    SamplerState state = sampler_state(model.intended(), Workflow::linear);
    state.decode_srgb = false;
    NormalEquations equations(size,
                              {.alike = use.alike, .mixed = use.mixed || target.doubts_chroma});
    observe_all<EquationBlock>(
        target,
        [&](const Observations& seen, EquationBlock& block) {
            fill_equations(shading, seen, size, state, target.doubts_chroma, block);
        },
        [&](const EquationBlock& block) { equations.add(block); });

    const auto texture = std::make_shared<const Texture>(
        solution_texture(equations.solve(target.noise), size, use.read));
    return {texture, measure_residual({shading, Sampler({texture}, state)}, target)};
}

} // namespace rampkit
