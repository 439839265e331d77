#pragma once

#include "color/color_block.hpp"
#include "gradient/segment.hpp"

namespace rampkit {

/// A colour before clipping, in the space that it was mixed in.
struct Mixed {
    Color color;
    double intensity = 1;
};

/// The one evaluator behind every gradient format, `grid` and `along`.
class Gradient {
public:
    /// `spec` has at least one stop, in any order.
    explicit Gradient(GradientSpec spec);

    [[nodiscard]] Mixed mixed_at(double position) const;
    /// Red, green, blue and alpha in double precision: clipped to sRGB, then scaled by intensity.
    [[nodiscard]] std::array<double, 4> at(double position,
                                           Encoding encoding = Encoding::srgb) const;
    /// The same for a block of finite positions, in single precision.
    void fill(const Lanes& positions, Encoding encoding, ColorBlock& out) const;

private:
    /// What a blurred stop adds around it: its jump in value and in slope, each smoothed.
    struct Blur {
        double at;
        double width;
        Space space;
        Tone<double> jump;
        Tone<double> kink;

        template <class Number>
        void soften(Tone<Number>& tone, const Number& position, const Number& past) const;
    };

    template <class Number>
    [[nodiscard]] Number folded(const Number& position) const;
    [[nodiscard]] size_t segment_at(double position) const;
    [[nodiscard]] std::pair<Space, Tone<double>> tone_at(double position) const;
    [[nodiscard]] std::span<const Blur> blurs_near(double lowest, double highest) const;
    void add_blur(const Stop& stop);
    [[nodiscard]] std::optional<Space> common_space(LaneRange range) const;
    [[nodiscard]] Tone<Lanes> tones_by_segment(const Lanes& positions, LaneRange range) const;
    void fill_by_lane(const Lanes& positions, Encoding encoding, ColorBlock& out) const;

    std::vector<double> positions_;
    std::vector<Segment> segments_;
    std::vector<Blur> blurs_;
    double widest_blur_ = 0;
    std::shared_ptr<const Gradient> alpha_;
    bool repeating_;
    bool reversed_;
    double ceiling_;
    bool has_intensity_ = false;
};

} // namespace rampkit
