#include "gradient/gradient.hpp"

namespace rampkit {
namespace {

/// The largest double that rounds to `x`. A float position must reach a stop that rounds to it.
double just_above(float x) {
    return (double{x} + double{std::nextafter(x, HUGE_VALF)}) / 2;
}

Tone<double> converted(const Tone<double>& tone, Space from, Space to) {
    if (from == to)
        return tone;
    const auto [x, y, z] = Color{from, {tone[0], tone[1], tone[2]}}.in(to).coordinates;
    return {x, y, z, tone[alpha_part], tone[intensity_part]};
}

/// Clips to the sRGB gamut, applies intensity, and encodes; with no round trip where none is due.
template <class Number>
Vec3<Number> shown(Space space, const Tone<Number>& tone, bool has_intensity, double ceiling,
                   Encoding encoding) {
    const auto clip = [&](const Number& x) { return clamp(x, 0, ceiling); };
    const auto intensify = [&](const Number& x) { return x * max(tone[intensity_part], 0); };
    if (space == Space::srgb && !has_intensity && encoding != Encoding::linear)
        return {clip(tone[0]), clip(tone[1]), clip(tone[2])};
    const Vec3<Number> coordinates{tone[0], tone[1], tone[2]};
    if (encoding == Encoding::data || (encoding == Encoding::srgb && !has_intensity)) {
        const Vec3<Number> encoded = each(space_to_srgb(space, coordinates), clip);
        return has_intensity ? each(encoded, intensify) : encoded;
    }
    const Vec3<Number> light = each(each(space_to_linear(space, coordinates), clip), intensify);
    return encoding == Encoding::linear ? light : each(light, linear_to_srgb<Number>);
}

} // namespace

Gradient::Gradient(GradientSpec spec)
    : repeating_(spec.repeating), reversed_(spec.reversed), ceiling_(spec.hdr ? HUGE_VAL : 1) {
    if (!std::ranges::is_sorted(spec.stops, {}, &Stop::at))
        std::ranges::stable_sort(spec.stops, {}, &Stop::at);
    segments_ = make_segments(spec.stops, spec.premultiplied);
    positions_.reserve(spec.stops.size());
    for (const Stop& stop : spec.stops) {
        positions_.push_back(stop.at);
        has_intensity_ = has_intensity_ || stop.intensity != 1;
    }
    for (const Stop& stop : spec.stops)
        if (stop.blur > 0)
            add_blur(stop);
    if (!spec.alpha_stops.empty())
        alpha_ = std::make_shared<const Gradient>(GradientSpec{
            .stops = std::move(spec.alpha_stops), .repeating = repeating_, .reversed = reversed_});
}

void Gradient::add_blur(const Stop& stop) {
    // Two stops at one position share one edge.
    if (!blurs_.empty() && blurs_.back().at == stop.at) {
        if (blurs_.back().width >= stop.blur)
            return;
        blurs_.pop_back();
    }
    const Space space = rectangular(stop.onward.space);
    const Segment& before = segments_[static_cast<size_t>(
        std::ranges::lower_bound(positions_, stop.at) - positions_.begin())];
    const Segment& after = segments_[segment_at(stop.at)];
    const auto tone = [&](const Segment& segment, double offset) {
        return converted(segment.at(stop.at + offset), segment.interpolation.space, space);
    };
    const double half = stop.blur / 2;
    const Tone<double> left = tone(before, 0);
    const Tone<double> right = tone(after, 0);
    const Tone<double> far_left = tone(before, -half);
    const Tone<double> far_right = tone(after, half);
    Blur blur{stop.at, stop.blur, space, {}, {}};
    for (size_t i = 0; i < left.size(); ++i) {
        blur.jump[i] = right[i] - left[i];
        blur.kink[i] = (far_right[i] - right[i]) - (left[i] - far_left[i]);
    }
    blurs_.push_back(blur);
    widest_blur_ = std::max(widest_blur_, stop.blur);
}

/// Swaps the jump for a smoothstep and the corner for a parabola. `past` is 1 from the stop on.
/// As corrections that add up, neighbouring blurs may overlap.
template <class Number>
void Gradient::Blur::soften(Tone<Number>& tone, const Number& position, const Number& past) const {
    const Number x = saturate((position - at) / width + 0.5);
    const Number edge = smooth(x) - past;
    const Number corner = (x - past) * (x - past);
    for (size_t i = 0; i < tone.size(); ++i)
        tone[i] = multiply_add(edge, jump[i], multiply_add(corner, kink[i], tone[i]));
}

template <class Number>
Number Gradient::folded(const Number& position) const {
    Number along = reversed_ ? 1 - position : position;
    if (!repeating_)
        return along;
    const double period = positions_.back() - positions_.front();
    if (period < 1e-9)
        return Number(positions_.back() + 1);
    // The far end finishes a period, instead of showing a sliver of the next.
    constexpr double almost_one = std::is_same_v<Number, double> ? 1 - 1e-12 : 1 - 1e-6;
    along = min(along, almost_one);
    return along - floor((along - positions_.front()) / period) * period;
}

size_t Gradient::segment_at(double position) const {
    // Of two stops at one position the later holds, hence upper_bound.
    return static_cast<size_t>(std::ranges::upper_bound(positions_, position) - positions_.begin());
}

std::span<const Gradient::Blur> Gradient::blurs_near(double lowest, double highest) const {
    return {std::ranges::upper_bound(blurs_, lowest - widest_blur_ / 2, {}, &Blur::at),
            std::ranges::upper_bound(blurs_, highest + widest_blur_ / 2, {}, &Blur::at)};
}

std::pair<Space, Tone<double>> Gradient::tone_at(double position) const {
    const Segment& segment = segments_[segment_at(position)];
    Space space = segment.interpolation.space;
    Tone<double> tone = segment.at(position);
    for (const Blur& blur : blurs_near(position, position)) {
        if (std::abs(position - blur.at) >= blur.width / 2)
            continue;
        tone = converted(tone, std::exchange(space, blur.space), blur.space);
        blur.soften(tone, position, position >= blur.at ? 1.0 : 0.0);
    }
    return {space, tone};
}

Mixed Gradient::mixed_at(double position) const {
    const auto [space, tone] = tone_at(folded(position));
    const double opacity = alpha_ ? alpha_->mixed_at(position).color.alpha : 1;
    return {{space, {tone[0], tone[1], tone[2]}, saturate(tone[alpha_part]) * opacity},
            tone[intensity_part]};
}

std::array<double, 4> Gradient::at(double position, Encoding encoding) const {
    const auto [color, intensity] = mixed_at(position);
    const auto [x, y, z] = color.coordinates;
    const auto [r, g, b] = shown<double>(color.space, {x, y, z, color.alpha, intensity},
                                         intensity != 1, ceiling_, encoding);
    return {r, g, b, color.alpha};
}

/// The one space of everything that this range touches, if that is few enough things to run each
/// over the whole block.
std::optional<Space> Gradient::common_space(LaneRange range) const {
    constexpr size_t most_passes = 12;
    const size_t first = segment_at(just_above(range.lowest));
    const size_t last = segment_at(just_above(range.highest));
    const std::span<const Blur> blurs = blurs_near(range.lowest, range.highest);
    const Space space = segments_[first].interpolation.space;
    const auto in_space = [&](const Segment& s) { return s.interpolation.space == space; };
    const bool common =
        last - first + blurs.size() < most_passes &&
        std::ranges::all_of(std::span(segments_).subspan(first, last - first + 1), in_space) &&
        std::ranges::all_of(blurs, [&](const Blur& blur) { return blur.space == space; });
    return common ? std::optional(space) : std::nullopt;
}

Tone<Lanes> Gradient::tones_by_segment(const Lanes& positions, LaneRange range) const {
    const size_t first = segment_at(just_above(range.lowest));
    const size_t last = segment_at(just_above(range.highest));
    Tone<Lanes> tones = segments_[first].at(positions);
    for (size_t index = first + 1; index <= last; ++index) {
        const Lanes reached = positions >= segments_[index].start;
        const Tone<Lanes> later = segments_[index].at(positions);
        for (size_t i = 0; i < tones.size(); ++i)
            apply_into(tones[i], LaneOp::select, reached, later[i], tones[i]);
    }
    for (const Blur& blur : blurs_near(range.lowest, range.highest))
        blur.soften(tones, positions, positions >= blur.at);
    return tones;
}

/// Mixes each lane apart, and still converts them together, a space at a time.
void Gradient::fill_by_lane(const Lanes& positions, Encoding encoding, ColorBlock& out) const {
    Tone<Lanes> tones;
    Lanes spaces;
    std::vector<Space> present;
    for (size_t lane = 0; lane < lane_count; ++lane) {
        const auto [space, tone] = tone_at(just_above(positions[lane]));
        for (size_t i = 0; i < tone.size(); ++i)
            tones[i][lane] = static_cast<float>(tone[i]);
        spaces[lane] = static_cast<float>(space);
        if (std::ranges::find(present, space) == present.end())
            present.push_back(space);
    }
    out.rgb = shown(present[0], tones, has_intensity_, ceiling_, encoding);
    for (const Space space : std::span(present).subspan(1)) {
        const Lanes in_space = apply_op(LaneOp::equal, spaces, static_cast<float>(space));
        const Vec3<Lanes> rgb = shown(space, tones, has_intensity_, ceiling_, encoding);
        for (size_t i = 0; i < 3; ++i)
            out.rgb[i] = select(in_space, rgb[i], out.rgb[i]);
    }
    out.alpha = saturate(tones[alpha_part]);
}

void Gradient::fill(const Lanes& positions, Encoding encoding, ColorBlock& out) const {
    const Lanes along = folded(positions);
    const LaneRange range = range_of(along);
    if (const std::optional<Space> space = common_space(range)) {
        const Tone<Lanes> tones = tones_by_segment(along, range);
        out.rgb = shown(*space, tones, has_intensity_, ceiling_, encoding);
        apply_into(out.alpha, LaneOp::clamp, tones[alpha_part], 0, 1);
    } else {
        fill_by_lane(along, encoding, out);
    }
    out.encoding = encoding;
    if (alpha_) {
        ColorBlock opacity;
        alpha_->fill(positions, Encoding::data, opacity);
        out.alpha *= opacity.alpha;
    }
}

} // namespace rampkit
