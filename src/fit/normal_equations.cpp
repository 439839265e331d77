#include "fit/normal_equations.hpp"

#include <Eigen/SparseCholesky>

namespace rampkit {
namespace {

constexpr size_t stencil_size = 9;

/// 0, 1 or 2 for the texel before, itself and the one after, even where a lookup wraps round.
size_t stencil_step(int from, int to) {
    const int distance = to - from;
    return distance == 0 ? 1 : distance == 1 || distance < -1 ? 2 : 0;
}

bool is_line(Size size) {
    return size.width == 1 || size.height == 1;
}

} // namespace

class NormalEquations::Solver {
public:
    Solver(const NormalEquations& equations, double noise)
        : equations_(equations), size_(equations.size_),
          planes_(static_cast<int>(equations.planes_)),
          variance_(noise * noise * max(equations.gain_, 1e-30) / max(equations.weight_, 1e-30)),
          pull_(static_cast<int>(size_.texels()) * planes_, 3 / planes_) {
        for (size_t texel = 0; texel < size_.texels(); ++texel)
            for (size_t k = 0; k < 3; ++k)
                cell(pull_, texel, k) = equations.evidence_[texel].pull[k];
        terms_.reserve(size_.texels() * equations.planes_ * 8);
        for (int y = 0; y < size_.height; ++y)
            for (int x = 0; x < size_.width; ++x) {
                add_observed(x, y);
                add_slopes(x, y);
            }
    }

    std::vector<Vec3<double>> solve(bool is_noisy) {
        Eigen::MatrixXd solution = solved(terms_, pull_);
        for (int round = 0; round < 6 && is_noisy && is_line(size_); ++round)
            solution = solved_with_bends(solution, round > 0);
        std::vector<Vec3<double>> texels(size_.texels());
        for (size_t texel = 0; texel < texels.size(); ++texel)
            for (size_t k = 0; k < 3; ++k)
                texels[texel][k] = cell(solution, texel, k);
        return texels;
    }

private:
    using Terms = std::vector<Eigen::Triplet<double>>;

    [[nodiscard]] int unknown(size_t texel, size_t plane) const {
        return static_cast<int>(texel) * planes_ + static_cast<int>(plane);
    }

    double& cell(Eigen::MatrixXd& matrix, size_t texel, size_t channel) const {
        return planes_ == 1 ? matrix(unknown(texel, 0), static_cast<int>(channel))
                            : matrix(unknown(texel, channel), 0);
    }

    /// Only the lower triangle is kept.
    static void add_term(Terms& terms, int row, int column, double value) {
        if (row >= column && value != 0)
            terms.emplace_back(row, column, value);
    }

    void add_observed(int x, int y) {
        const size_t planes = equations_.planes_;
        const size_t texel = equations_.index(x, y);
        const double* value = &equations_.stencils_[texel * stencil_size * planes * planes];
        for (int dy = -1; dy <= 1; ++dy)
            for (int dx = -1; dx <= 1; ++dx) {
                const size_t other = equations_.index((x + dx + size_.width) % size_.width,
                                                      (y + dy + size_.height) % size_.height);
                for (size_t k = 0; k < planes; ++k)
                    for (size_t j = 0; j < planes; ++j)
                        add_term(terms_, unknown(texel, k), unknown(other, j), *value++);
            }
    }

    /// First differences. They fill a surface, and in a line only hold its unread ends.
    void add_slopes(int x, int y) {
        constexpr double usual_codes_per_texel = 1.5;
        const double stiffness = variance_ / (usual_codes_per_texel * usual_codes_per_texel) *
                                 (is_line(size_) ? 1e-2 : 1);
        const size_t texel = equations_.index(x, y);
        for (size_t k = 0; k < equations_.planes_; ++k) {
            // A channel that nothing reads must still have a solution.
            double diagonal = stiffness * 1e-10;
            for (const auto& [nx, ny] : {std::pair{x - 1, y}, {x + 1, y}, {x, y - 1}, {x, y + 1}})
                if (nx >= 0 && ny >= 0 && nx < size_.width && ny < size_.height) {
                    diagonal += stiffness;
                    add_term(terms_, unknown(texel, k), unknown(equations_.index(nx, ny), k),
                             -stiffness);
                }
            add_term(terms_, unknown(texel, k), unknown(texel, k), diagonal);
        }
    }

    static Eigen::MatrixXd solved(const Terms& terms, const Eigen::MatrixXd& pull) {
        Eigen::SparseMatrix<double> matrix(pull.rows(), pull.rows());
        matrix.setFromTriplets(terms.begin(), terms.end());
        return Eigen::SimplicialLDLT<Eigen::SparseMatrix<double>>(matrix).solve(pull);
    }

    /// A Gauss-Newton step that also penalises second differences of the codes on screen. They
    /// average noise away without flattening the ends. With `spare_corners` a sharp bend costs its
    /// size, not its square, so hard edges stay (l1 trend filtering: Kim and others 2009).
    Eigen::MatrixXd solved_with_bends(Eigen::MatrixXd& estimate, bool spare_corners) const {
        const double coarseness = 256 / static_cast<double>(size_.texels());
        const double usual_bend = 0.03 * coarseness * coarseness;
        Terms terms = terms_;
        Eigen::MatrixXd pull = pull_;
        const auto is_read = [&](size_t texel) { return equations_.evidence_[texel].is_read; };
        const auto first =
            static_cast<size_t>(std::ranges::find(equations_.evidence_, true, &Evidence::is_read) -
                                equations_.evidence_.begin());
        size_t end = size_.texels();
        while (end > first && !is_read(end - 1))
            --end;
        for (size_t texel = first; texel + 2 < end; ++texel)
            for (size_t k = 0; k < 3; ++k) {
                // The bend is about `constant` plus `slope` times the three texels.
                constexpr Vec3<double> second_difference{1, -2, 1};
                Vec3<double> slope{};
                double bend = 0;
                double constant = 0;
                for (size_t i = 0; i < 3; ++i) {
                    constexpr double step = 1e-6;
                    const double light = saturate(cell(estimate, texel + i, k));
                    const double code = linear_to_srgb(light);
                    slope[i] = second_difference[i] * (linear_to_srgb(light + step) - code) / step;
                    bend += second_difference[i] * code;
                    constant += second_difference[i] * code - slope[i] * light;
                }
                const double expected =
                    spare_corners ? max(usual_bend, std::abs(bend) * 255) : usual_bend;
                const double stiffness =
                    variance_ / (usual_bend * expected) * coarseness * 4 / (slope[1] * slope[1]);
                for (size_t i = 0; i < 3; ++i) {
                    cell(pull, texel + i, k) -= stiffness * slope[i] * constant;
                    for (size_t j = 0; j < 3; ++j)
                        add_term(terms, unknown(texel + i, k), unknown(texel + j, k),
                                 stiffness * slope[i] * slope[j]);
                }
            }
        return solved(terms, pull);
    }

    const NormalEquations& equations_;
    Size size_;
    int planes_;
    double variance_;
    Terms terms_;
    Eigen::MatrixXd pull_;
};

NormalEquations::NormalEquations(Size size, Coupling coupling)
    : size_(size), mixed_(coupling.mixed),
      planes_(coupling.alike && !coupling.mixed && !is_line(size) ? 1 : 3),
      stencils_(size.texels() * stencil_size * planes_ * planes_), evidence_(size.texels()) {}

void NormalEquations::add(const EquationBlock& block) {
    const auto& [columns, rows] = block.taps;
    for (size_t lane = 0; lane < lane_count; ++lane) {
        if (block.weight[lane] == 0)
            continue;
        // Where both taps of an axis are one texel, the first takes all the weight.
        const double right = columns.first[lane] == columns.second[lane] ? 0 : columns.weight[lane];
        const double further = rows.first[lane] == rows.second[lane] ? 0 : rows.weight[lane];
        std::array<Tap, 4> taps{};
        size_t count = 0;
        for (const auto& [y, row_weight] :
             {std::pair{rows.first[lane], 1 - further}, {rows.second[lane], further}})
            for (const auto& [x, column_weight] :
                 {std::pair{columns.first[lane], 1 - right}, {columns.second[lane], right}})
                if (row_weight * column_weight > 0)
                    taps[count++] = {static_cast<int>(x), static_cast<int>(y),
                                     row_weight * column_weight};
        add_lane(block, lane, std::span(taps).first(count));
    }
}

void NormalEquations::add_lane(const EquationBlock& block, size_t lane, std::span<const Tap> taps) {
    const double weight = block.weight[lane];
    weight_ += weight;
    gain_ +=
        weight * std::max({block.gram[0][0][lane], block.gram[1][1][lane], block.gram[2][2][lane]});
    // Only then does an observation ask one value of each channel.
    const bool is_plain = !mixed_ || (block.gram[0][1][lane] == 0 && block.gram[0][2][lane] == 0 &&
                                      block.gram[1][2][lane] == 0);
    for (const Tap& tap : taps) {
        const size_t texel = index(tap.x, tap.y);
        Evidence& evidence = evidence_[texel];
        evidence.is_read = true;
        evidence.is_pinned = evidence.is_pinned || (is_plain && weight * tap.weight > 0.55);
        for (size_t k = 0; k < 3; ++k) {
            evidence.pull[k] += weight * tap.weight * block.pull[k][lane];
            if (is_plain && block.gram[k][k][lane] > 0) {
                const float wanted = block.pull[k][lane] / block.gram[k][k][lane];
                evidence.lowest[k] = std::min(evidence.lowest[k], wanted);
                evidence.highest[k] = std::max(evidence.highest[k], wanted);
            }
        }
        for (const Tap& other : taps) {
            const size_t neighbour =
                stencil_step(tap.y, other.y) * 3 + stencil_step(tap.x, other.x);
            double* sums = &stencils_[(texel * stencil_size + neighbour) * planes_ * planes_];
            for (size_t k = 0; k < planes_; ++k)
                for (size_t j = mixed_ ? 0 : k; j < (mixed_ ? planes_ : k + 1); ++j)
                    sums[k * planes_ + j] +=
                        weight * tap.weight * other.weight * block.gram[k][j][lane];
        }
    }
}

std::vector<Vec3<double>> NormalEquations::solve(double noise) const {
    constexpr double least_noise = 0.05;
    std::vector<Vec3<double>> texels = Solver(*this, max(noise, least_noise)).solve(noise > 0);
    // Least squares rings beside an edge that is sharper than a texel. That would be a halo, so a
    // texel stays within what was asked of it. With noise, that range is itself in doubt.
    for (size_t texel = 0; texel < texels.size(); ++texel) {
        const Evidence& evidence = evidence_[texel];
        for (size_t k = 0; k < 3 && evidence.is_pinned; ++k)
            if (evidence.lowest[k] <= evidence.highest[k])
                texels[texel][k] = clamp(
                    texels[texel][k],
                    srgb_to_linear(linear_to_srgb(double{evidence.lowest[k]}) - 2 * noise / 255),
                    srgb_to_linear(linear_to_srgb(double{evidence.highest[k]}) + 2 * noise / 255));
    }
    return texels;
}

} // namespace rampkit
