#include "measure/profile.hpp"

#include "measure/sweep.hpp"

namespace rampkit {
namespace {

/// Even steps of N·L, so that the usual lookups meet every texel, and at its very edge.
constexpr size_t profile_steps = 1024;

struct LightSteps {
    std::array<Lanes, profile_steps / lane_count> along;
    std::vector<Probes> facing_viewer;
    std::array<double, profile_steps + 1> edge_degrees{};
};

const LightSteps& light_steps() {
    static const auto cached = [] {
        auto steps = std::make_unique<LightSteps>();
        for (size_t block = 0; block < steps->along.size(); ++block) {
            const Lanes middles = lane_indices() + (static_cast<double>(block * lane_count) + 0.5);
            steps->along[block] =
                acos(multiply_add(middles, 2.0 / profile_steps, -1)) / (180 * degree);
        }
        steps->along.front()[0] = 1;
        steps->along.back()[lane_count - 1] = 0;
        for (const Lanes& along : steps->along)
            steps->facing_viewer.push_back(Sweep{}.probes(Lanes(0), along));
        for (size_t i = 0; i <= profile_steps; ++i)
            steps->edge_degrees[i] =
                std::acos(2.0 * static_cast<double>(i) / profile_steps - 1) / degree;
        return steps;
    }();
    return *cached;
}

/// The steps at which the lookup enters another texel, along the axis that has most of them.
std::vector<size_t> texel_starts(std::span<const Taps> blocks) {
    const auto starts_along = [&](AxisTaps Taps::*axis) {
        std::vector<size_t> starts;
        starts.reserve(profile_steps + 1);
        float previous = -1;
        for (size_t step = 0; step < profile_steps; ++step) {
            const float texel = (blocks[step / lane_count].*axis).first[step % lane_count];
            if (texel != std::exchange(previous, texel))
                starts.push_back(step);
        }
        starts.push_back(profile_steps);
        return starts;
    };
    std::vector<size_t> columns = starts_along(&Taps::columns);
    std::vector<size_t> rows = starts_along(&Taps::rows);
    return rows.size() > columns.size() ? std::move(rows) : std::move(columns);
}

/// Where a stretch that gets lighter is half way there.
double half_way_degrees(std::span<const ProfileTexel> texels) {
    const double half = (texels.front().lightness() + texels.back().lightness()) / 2;
    return std::find_if(texels.begin(), texels.end() - 1,
                        [&](const ProfileTexel& texel) { return texel.lightness() >= half; })
        ->from_degrees;
}

} // namespace

double codes_between(const ProfileTexel& a, const ProfileTexel& b) {
    float largest = 0;
    for (size_t channel = 0; channel < a.stored.size(); ++channel)
        largest = std::max(largest, std::abs(a.stored[channel] - b.stored[channel]));
    // Rounded, so that whole codes compare as whole numbers.
    return std::round(std::min(largest, 1e9F) * 255e3) / 1e3;
}

Profile measure_profile(const Shading& shading, const Sampler& sampler, double view_degrees) {
    const LightSteps& steps = light_steps();
    const Texture& texture = sampler.texture();
    SamplerState nearest = sampler.state();
    nearest.filter = Filter::point;

    std::vector<Probes> tilted;
    for (size_t block = 0; block < steps.along.size() && view_degrees != 0; ++block)
        tilted.push_back(Sweep{}.probes(Lanes(view_degrees * degree), steps.along[block]));
    const std::vector<Probes>& probes = tilted.empty() ? steps.facing_viewer : tilted;
    std::array<Taps, profile_steps / lane_count> taps;
    for (size_t block = 0; block < taps.size(); ++block)
        taps[block] = find_taps(shading.lookup(probes[block]), texture.size(), nearest);

    const std::vector<size_t> starts = texel_starts(taps);
    Profile profile{std::vector<ProfileTexel>(starts.size() - 1),
                    sampler.state().filter == Filter::point};
    for (size_t first = 0; first < profile.texels.size(); first += lane_count) {
        const size_t count = std::min(lane_count, profile.texels.size() - first);
        Probes middles = probes.front();
        TexelIndices indices;
        for (size_t lane = 0; lane < lane_count; ++lane) {
            const size_t texel = first + std::min(lane, count - 1);
            const size_t step = (starts[texel] + starts[texel + 1]) / 2;
            const size_t block = step / lane_count;
            const size_t from = step % lane_count;
            indices[lane] = static_cast<int>(taps[block].rows.first[from]) * texture.width() +
                            static_cast<int>(taps[block].columns.first[from]);
            for (size_t axis = 0; axis < 3; ++axis)
                middles.light[axis][lane] = probes[block].light[axis][from];
        }
        ColorBlock ramp;
        ColorBlock shaded;
        texture.gather(indices, nearest.decode_srgb, ramp);
        shading.shade(middles, ramp, shaded);
        const Vec3<Lanes> light = emitted_light(shaded);
        const Vec3<Lanes> oklab = perceived(light);
        texture.gather(indices, false, ramp);
        for (size_t channel = 0; channel < 4; ++channel)
            if (!shading.reads_channel(channel))
                ramp.channel(channel) = Lanes(0);
        for (size_t lane = 0; lane < count; ++lane)
            profile.texels[first + lane] = {
                steps.edge_degrees[starts[first + lane]],
                steps.edge_degrees[starts[first + lane + 1]],
                {ramp.rgb[0][lane], ramp.rgb[1][lane], ramp.rgb[2][lane], ramp.alpha[lane]},
                lane_of(light, lane),
                lane_of(oklab, lane)};
    }
    return profile;
}

std::optional<double> Profile::shadow_edge_degrees() const {
    std::optional<double> edge;
    double best = 0;
    // Weighted towards 90 degrees, or a highlight's edge would win.
    const auto consider = [&](double rise, double degrees) {
        const double score = rise * std::pow(std::sin(degrees * degree), 2);
        if (rise >= visible_harm && score > best) {
            best = score;
            edge = degrees;
        }
    };
    const std::vector<Band> flat = bands();
    for (size_t i = 1; i < flat.size(); ++i)
        consider(perceived(flat[i].color.coordinates)[0] -
                     perceived(flat[i - 1].color.coordinates)[0],
                 flat[i].from_degrees);
    if (!flat.empty())
        return edge;

    // Within this angle an even ramp rises by a sixth of its range, and an edge by a third.
    constexpr double widest_edge_degrees = 20;
    const auto [darkest, lightest] = std::ranges::minmax(texels, {}, &ProfileTexel::lightness);
    for (auto from = texels.begin(), to = from; from != texels.end(); ++from) {
        while (to + 1 != texels.end() &&
               from->middle_degrees() - to[1].middle_degrees() <= widest_edge_degrees)
            ++to;
        const double rise = to->lightness() - from->lightness();
        if (to > from && 3 * rise >= lightest.lightness() - darkest.lightness())
            consider(rise, half_way_degrees({from, to + 1}));
    }
    return edge;
}

std::optional<double> Profile::terminator_degrees() const {
    if (const std::optional<double> edge = shadow_edge_degrees())
        return edge;
    const auto lightest = std::ranges::max_element(texels, {}, &ProfileTexel::lightness);
    const auto darkest =
        std::ranges::min_element(texels.begin(), lightest + 1, {}, &ProfileTexel::lightness);
    if (lightest->lightness() - darkest->lightness() < visible_harm)
        return std::nullopt;
    return half_way_degrees({darkest, lightest + 1});
}

std::vector<Dip> Profile::dips() const {
    // About two codes of a mid grey.
    constexpr double noise_lightness = 0.007;
    const auto falls = [&](const ProfileTexel& from, const ProfileTexel& to) {
        return from.lightness() - to.lightness() > noise_lightness &&
               codes_between(from, to) > noise_codes;
    };
    std::vector<Dip> found;
    const ProfileTexel* peak = texels.data();
    const ProfileTexel* trough = nullptr;
    for (const ProfileTexel& texel : texels) {
        if (trough == nullptr && texel.lightness() >= peak->lightness()) {
            peak = &texel;
        } else if (trough == nullptr ? falls(*peak, texel)
                                     : texel.lightness() < trough->lightness()) {
            if (trough == nullptr)
                found.emplace_back();
            trough = &texel;
            found.back() = {peak->to_degrees, texel.from_degrees,
                            peak->lightness() - texel.lightness(), codes_between(*peak, texel)};
        } else if (trough != nullptr && falls(texel, *trough)) {
            peak = &texel;
            trough = nullptr;
        }
    }
    return found;
}

Step Profile::largest_step(double most_codes) const {
    Step largest;
    for (size_t i = 1; i < texels.size(); ++i) {
        const double size = distance_between(texels[i - 1].oklab, texels[i].oklab);
        if (size <= largest.size)
            continue;
        const double codes = codes_between(texels[i - 1], texels[i]);
        if (codes > 0 && codes <= most_codes)
            largest = {texels[i].from_degrees, size, codes};
    }
    return largest;
}

double Profile::rise() const {
    const size_t inset = texels.size() / 32;
    return texels[texels.size() - 1 - inset].lightness() - texels[inset].lightness();
}

} // namespace rampkit
