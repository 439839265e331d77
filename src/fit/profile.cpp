#include "fit/profile.hpp"

namespace rampkit {
namespace {

constexpr double one_code = 1.0 / 255;

/// How far from a stored number a value may be, and still be within `codes` once it is stored.
double allowed_distance(double value, double codes, Depth depth) {
    if (!is_float(depth)) {
        const double steps = depth == Depth::u8 ? 1 : 257;
        return (std::floor(codes * steps + 1e-9) + 0.49) / steps * one_code;
    }
    const double rounding = (std::abs(value) + 1e-4) / (depth == Depth::f16 ? 2048 : 1e5);
    return max(codes * one_code - rounding, rounding / 2);
}

/// In stored numbers. Rows that differ by too much leave only their middle.
std::pair<double, double> allowed_range(double lowest, double highest, bool is_light,
                                        const Tolerance& tolerance) {
    const double middle = (lowest + highest) / 2;
    const double distance = allowed_distance(middle, tolerance.codes, tolerance.depth);
    double low = highest - distance;
    double high = lowest + distance;
    if (is_light && tolerance.depth != Depth::u8) {
        // One code of linear light is many on screen, in the dark.
        low = max(low, srgb_to_linear(linear_to_srgb(highest) - tolerance.codes * one_code));
        high = min(high, srgb_to_linear(linear_to_srgb(lowest) + tolerance.codes * one_code));
    }
    if (low < middle && middle < high)
        return {low, high};
    const double least =
        allowed_distance(middle, lowest == highest ? 0 : 0.5, tolerance.depth) * 1.02;
    return {middle - least, middle + least};
}

double needed_intensity(std::span<const Reading> readings, Encoding encoding) {
    double peak = 1;
    for (const Reading& reading : readings)
        peak = std::max({peak, reading.highest[0], reading.highest[1], reading.highest[2]});
    return std::ceil((encoding == Encoding::srgb ? srgb_to_linear(peak) : peak) * 10 - 1e-4) / 10;
}

double largest_step(const Rgba& a, const Rgba& b) {
    double largest = 0;
    for (size_t i = 0; i < a.size(); ++i)
        largest = max(largest, std::abs(a[i] - b[i]));
    return largest;
}

/// Reads a gradient closely enough that it is straight from each reading to the next.
class GradientReader {
public:
    explicit GradientReader(const GradientSpec& spec)
        : gradient_(spec), encoding_(spec.hdr ? Encoding::linear : Encoding::srgb) {
        // The texels of a texture of the usual width are among the positions.
        constexpr int width = 256;
        std::vector<double> positions{0, 1};
        for (int i = 0; i < width; ++i)
            positions.push_back((i + 0.5) / width);
        for (const Stop& stop : spec.stops) {
            const bool jumps = largest_step(gradient_.at(stop.at - gap),
                                            gradient_.at(stop.at + gap)) > one_code / 2;
            if (jumps && stop.at > 0 && stop.at <= 1)
                edges_.push_back(stop.at);
            positions.insert(positions.end(), {saturate(stop.at - (jumps ? gap : 0)),
                                               saturate(stop.at + (jumps ? gap : 0))});
        }
        std::ranges::sort(positions);
        std::ranges::sort(edges_);
        for (const double at : positions)
            if (readings_.empty() || at > readings_.back().at)
                read_up_to(at);
    }

    [[nodiscard]] FitProfile profile() const {
        // The rest of the code is for what lies between the readings.
        FitProfile profile = make_profile(readings_, encoding_, {0.85});
        profile.continuous = true;
        return profile;
    }

private:
    /// The readings beside an edge leave this much room for rounding its position.
    static constexpr double gap = 1e-6;

    void read_up_to(double at) {
        const Rgba color = gradient_.at(at, encoding_);
        std::optional<double> edge;
        if (!readings_.empty()) {
            const Reading before = readings_.back();
            if (const auto next = std::ranges::upper_bound(edges_, before.at);
                next != edges_.end() && *next <= at) {
                edge = *next;
            } else if (at - before.at > 4 * gap && bends(before, at, color)) {
                read_up_to((before.at + at) / 2);
                return read_up_to(at);
            }
        }
        readings_.push_back({at, color, color, edge});
    }

    [[nodiscard]] bool bends(const Reading& before, double at, const Rgba& color) const {
        for (const double share : {0.2, 0.5, 0.8}) {
            const Rgba inner = gradient_.at(mix(before.at, at, share), encoding_);
            for (size_t i = 0; i < color.size(); ++i)
                if (std::abs(mix(before.lowest[i], color[i], share) - inner[i]) >
                    one_code / 12 * max(1, inner[i]))
                    return true;
        }
        return false;
    }

    Gradient gradient_;
    Encoding encoding_;
    std::vector<double> edges_;
    std::vector<Reading> readings_;
};

} // namespace

double Gate::miss(const Rgba& value) const {
    double worst = -HUGE_VAL;
    for (size_t i = 0; i < value.size(); ++i)
        worst = max(worst, max(low[i] - value[i], value[i] - high[i]));
    return worst;
}

std::span<const Gate> FitProfile::between(double from, double to) const {
    return {std::ranges::lower_bound(gates, from, {}, &Gate::at),
            std::ranges::lower_bound(gates, to, {}, &Gate::at)};
}

bool FitProfile::admits_corner(double at, const Rgba& color) const {
    const auto after = std::ranges::upper_bound(gates, at, {}, &Gate::at);
    if (!continuous || after == gates.begin() || after == gates.end() || after->edge)
        return true;
    Gate gate = after[-1];
    const double weight = (at - gate.at) / (after->at - gate.at);
    for (size_t i = 0; i < color.size(); ++i) {
        gate.low[i] = mix(gate.low[i], after->low[i], weight);
        gate.high[i] = mix(gate.high[i], after->high[i], weight);
    }
    return gate.miss(color) <= 0;
}

bool FitProfile::admits(const Gradient& gradient, double from, double to) const {
    return std::ranges::all_of(
        between(from, to), [&](const Gate& gate) { return gate.miss(gradient.at(gate.at)) <= 0; });
}

FitProfile make_profile(std::span<const Reading> readings, Encoding encoding,
                        const Tolerance& tolerance) {
    FitProfile profile{.intensity = needed_intensity(readings, encoding)};
    const auto written = [&](double stored, size_t channel) {
        if (channel == alpha_part || (encoding != Encoding::linear && profile.intensity == 1))
            return stored;
        if (encoding == Encoding::data)
            return stored / profile.intensity;
        return linear_to_srgb((encoding == Encoding::srgb ? srgb_to_linear(stored) : stored) /
                              profile.intensity);
    };
    profile.gates.reserve(readings.size());
    for (const Reading& reading : readings) {
        Gate gate{.at = reading.at, .edge = reading.edge};
        for (size_t i = 0; i < 4; ++i) {
            // No stop can be negative, or more than opaque.
            const double lowest = clamp(reading.lowest[i], 0, i == alpha_part ? 1 : HUGE_VAL);
            const double highest = clamp(reading.highest[i], 0, i == alpha_part ? 1 : HUGE_VAL);
            const auto [low, high] = allowed_range(
                lowest, highest, encoding == Encoding::linear && i != alpha_part, tolerance);
            gate.middle[i] = saturate(written((lowest + highest) / 2, i));
            gate.low[i] = min(written(low, i), gate.middle[i]);
            gate.high[i] = written(high, i);
        }
        profile.whole_codes = profile.whole_codes && gate.miss(rounded(gate.middle, 255)) <= 0;
        profile.gates.push_back(gate);
    }
    for (Gate& gate : profile.gates)
        gate.color = profile.whole_codes ? rounded(gate.middle, 255) : gate.middle;
    return profile;
}

void mark_hard_edges(std::span<Reading> texels, const Tolerance& tolerance) {
    const auto jump_to = [&](size_t i) {
        return i == 0 || i >= texels.size()
                   ? 0
                   : largest_step(texels[i - 1].highest, texels[i].highest);
    };
    const double least = (2 * tolerance.codes + 1.5) * one_code;
    for (size_t i = 1; i < texels.size() && texels.size() > 2; ++i)
        if (jump_to(i) > max(least, 3 * max(jump_to(i - 1), jump_to(i + 1))))
            texels[i].edge = static_cast<double>(i) / static_cast<double>(texels.size());
}

FitProfile gradient_profile(const GradientSpec& spec) {
    return GradientReader(spec).profile();
}

Rgba rounded(const Rgba& color, double steps) {
    Rgba result{};
    for (size_t i = 0; i < color.size(); ++i)
        result[i] = std::floor(saturate(color[i]) * steps + 0.5) / steps;
    return result;
}

Color color_of(const Rgba& rgba) {
    return {Space::srgb, {rgba[0], rgba[1], rgba[2]}, rgba[3]};
}

Rgba rgba_of(const Color& color) {
    const auto [r, g, b] = color.srgb();
    return {r, g, b, color.alpha};
}

} // namespace rampkit
