#pragma once

#include "sampler/sampler.hpp"

namespace rampkit {

/// What a block of observations asks of the ramp r that each reads: gram r = pull.
struct EquationBlock {
    Taps taps;
    Vec3<Vec3<Lanes>> gram;
    Vec3<Lanes> pull;
    Lanes weight;
};

/// What is known of `gram` in advance.
struct Coupling {
    bool alike = false; ///< its diagonal is one number
    bool mixed = true;  ///< it is not diagonal
};

/// The least-squares problem for a texture's texels. Its size follows from theirs alone, however
/// many observations are added.
class NormalEquations {
public:
    NormalEquations(Size size, Coupling coupling);

    void add(const EquationBlock& block);
    /// The texels, top row first. Those that nothing constrains are filled in smoothly. `noise` is
    /// that of the observations, in codes.
    [[nodiscard]] std::vector<Vec3<double>> solve(double noise) const;

private:
    struct Tap {
        int x;
        int y;
        double weight;
    };

    /// What the observations near a texel say of it.
    struct Evidence {
        Vec3<double> pull{};
        Vec3<float> lowest{HUGE_VALF, HUGE_VALF, HUGE_VALF};
        Vec3<float> highest{-HUGE_VALF, -HUGE_VALF, -HUGE_VALF};
        bool is_read = false;
        bool is_pinned = false; ///< some observation reads mostly this texel
    };

    class Solver;

    [[nodiscard]] size_t index(int x, int y) const {
        return static_cast<size_t>(y) * static_cast<size_t>(size_.width) + static_cast<size_t>(x);
    }
    void add_lane(const EquationBlock& block, size_t lane, std::span<const Tap> taps);

    Size size_;
    bool mixed_;
    /// 1 if one matrix serves all three channels, and otherwise 3.
    size_t planes_;
    /// For each texel, each of the 3 x 3 around it, and each pair of planes.
    std::vector<double> stencils_;
    std::vector<Evidence> evidence_;
    /// The sums of the weights and of the weighted gains, whose ratio scales the smoothing.
    double weight_ = 0;
    double gain_ = 0;
};

} // namespace rampkit
