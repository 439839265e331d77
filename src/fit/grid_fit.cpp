#include "fit/grid_fit.hpp"

#include <Eigen/Cholesky>

namespace rampkit {
namespace {

/// More colours a side than anyone would edit.
constexpr int largest_grid_side = 17;

/// Some of the texels along one axis, and what a grid of each size can make of them.
class GridAxis {
public:
    explicit GridAxis(std::span<const double> positions) : positions_(positions) {
        const size_t count = std::min<size_t>(positions.size(), 64);
        for (size_t i = 0; i < count; ++i)
            texels.push_back(
                static_cast<int>(i * (positions.size() - 1) / std::max<size_t>(count - 1, 1)));
    }

    [[nodiscard]] int most_colors() const {
        return std::min(largest_grid_side, static_cast<int>(texels.size()));
    }

    /// The weight of each colour at each texel.
    [[nodiscard]] Eigen::MatrixXd weights(int colors, const Ease& ease) const {
        Eigen::MatrixXd result = Eigen::MatrixXd::Zero(std::ssize(texels), colors);
        for (Eigen::Index row = 0; row < result.rows(); ++row) {
            const double along =
                positions_[static_cast<size_t>(texels[static_cast<size_t>(row)])] * (colors - 1);
            const int before = static_cast<int>(along);
            const double weight = ease(along - before);
            result(row, before) = 1 - weight;
            result(row, std::min(before + 1, colors - 1)) += weight;
        }
        return result;
    }

    std::vector<int> texels;

private:
    std::span<const double> positions_;
};

/// Takes values at the texels to the colours that fit them best.
Eigen::MatrixXd best_fit(const Eigen::MatrixXd& weights) {
    return weights.transpose().lazyProduct(weights).eval().ldlt().solve(
        Eigen::MatrixXd(weights.transpose()));
}

/// A blend along both axes is separable, so each axis is solved by itself.
class GridFit {
public:
    GridFit(const Texture& texture, Encoding encoding, const GridAxis& across, const GridAxis& down,
            const Interpolation& interpolation)
        : across_(across), down_(down), interpolation_(interpolation),
          stored_space_(encoding == Encoding::linear ? Space::linear : Space::srgb) {
        for (size_t i = 0; i < 4; ++i)
            mixed_[i] = stored_[i] =
                Eigen::MatrixXd::Zero(std::ssize(down.texels), std::ssize(across.texels));
        for_each_texel([&](Eigen::Index y, Eigen::Index x) {
            const auto [r, g, b, a] = texture.texel(across.texels[static_cast<size_t>(x)],
                                                    down.texels[static_cast<size_t>(y)]);
            const auto [first, second, third] =
                Color{stored_space_, {r, g, b}}.in(interpolation.space).coordinates;
            for (size_t i = 0; i < 4; ++i) {
                stored_[i](y, x) = Rgba{r, g, b, a}[i];
                mixed_[i](y, x) = Rgba{first, second, third, a}[i];
            }
        });
    }

    /// The fewest columns, and then rows, that stay within `codes`; or else the most.
    [[nodiscard]] ColorGrid smallest(double codes) const {
        ColorGrid closest = fit(across_.most_colors(), down_.most_colors());
        const int columns = fewest_colors(across_, true, codes);
        const int rows = fewest_colors(down_, false, codes);
        if (columns == across_.most_colors() && rows == down_.most_colors())
            return closest;
        ColorGrid small = fit(columns, rows);
        return small.error <= max(codes, closest.error) ? small : closest;
    }

private:
    using Planes = std::array<Eigen::MatrixXd, 4>;

    template <class Work>
    void for_each_texel(const Work& work) const {
        for (Eigen::Index x = 0; x < std::ssize(across_.texels); ++x)
            for (Eigen::Index y = 0; y < std::ssize(down_.texels); ++y)
                work(y, x);
    }

    [[nodiscard]] double codes_off(const Rgba& blended, Eigen::Index y, Eigen::Index x) const {
        const Vec3<double> color = Color{interpolation_.space, {blended[0], blended[1], blended[2]}}
                                       .in(stored_space_)
                                       .coordinates;
        double worst = std::abs(blended[3] - stored_[3](y, x));
        for (size_t i = 0; i < 3; ++i)
            worst = max(worst, std::abs(saturate(color[i]) - stored_[i](y, x)));
        return worst * 255;
    }

    [[nodiscard]] int fewest_colors(const GridAxis& axis, bool is_across, double codes) const {
        const Eigen::Index lines = std::ssize((is_across ? down_ : across_).texels);
        // A line that was missed is likely to be missed again, so it is tried first.
        Eigen::Index line = 0;
        int colors = 1;
        for (; colors < axis.most_colors(); ++colors) {
            const Eigen::MatrixXd weights = axis.weights(colors, interpolation_.ease);
            const Eigen::MatrixXd solve = best_fit(weights);
            Eigen::Index passed = 0;
            for (; passed < lines && line_error(weights, solve, is_across, line) <= codes; ++passed)
                line = (line + 1) % lines;
            if (passed == lines)
                break;
        }
        return colors;
    }

    /// For one row or one column, fitted by itself.
    [[nodiscard]] double line_error(const Eigen::MatrixXd& weights, const Eigen::MatrixXd& solve,
                                    bool is_row, Eigen::Index line) const {
        Eigen::MatrixXd values(weights.rows(), 4);
        for (Eigen::Index at = 0; at < values.rows(); ++at)
            for (Eigen::Index i = 0; i < 4; ++i)
                values(at, i) =
                    mixed_[static_cast<size_t>(i)](is_row ? line : at, is_row ? at : line);
        values = weights.lazyProduct(solve.lazyProduct(values).eval());
        double worst = 0;
        for (Eigen::Index at = 0; at < values.rows(); ++at)
            worst =
                max(worst, codes_off({values(at, 0), values(at, 1), values(at, 2), values(at, 3)},
                                     is_row ? line : at, is_row ? at : line));
        return worst;
    }

    [[nodiscard]] ColorGrid fit(int columns, int rows) const {
        const Eigen::MatrixXd across = across_.weights(columns, interpolation_.ease);
        const Eigen::MatrixXd down = down_.weights(rows, interpolation_.ease);
        const auto on_both_axes = [](const Eigen::MatrixXd& left, const Eigen::MatrixXd& plane,
                                     const Eigen::MatrixXd& right) {
            return Eigen::MatrixXd(left.lazyProduct(plane).eval().lazyProduct(right.transpose()));
        };
        const Eigen::MatrixXd solve_across = best_fit(across);
        const Eigen::MatrixXd solve_down = best_fit(down);
        Planes colors;
        Planes blended;
        for (size_t i = 0; i < 4; ++i) {
            colors[i] = on_both_axes(solve_down, mixed_[i], solve_across);
            blended[i] = on_both_axes(down, colors[i], across);
        }
        ColorGrid grid{std::vector<std::vector<Rgba>>(static_cast<size_t>(rows)), interpolation_};
        for (int y = 0; y < rows; ++y)
            for (int x = 0; x < columns; ++x)
                grid.rows[static_cast<size_t>(y)].push_back(
                    rgba_of({interpolation_.space,
                             {colors[0](y, x), colors[1](y, x), colors[2](y, x)},
                             colors[3](y, x)}));
        for_each_texel([&](Eigen::Index y, Eigen::Index x) {
            grid.error = max(grid.error, codes_off({blended[0](y, x), blended[1](y, x),
                                                    blended[2](y, x), blended[3](y, x)},
                                                   y, x));
        });
        return grid;
    }

    const GridAxis& across_;
    const GridAxis& down_;
    Interpolation interpolation_;
    Space stored_space_;
    Planes stored_;
    Planes mixed_;
};

} // namespace

std::vector<ColorGrid> fit_grids(const Texture& texture, Encoding encoding,
                                 std::span<const double> across, std::span<const double> down,
                                 double codes) {
    const GridAxis columns(across);
    const GridAxis rows(down);
    const double before_rounding = codes + 0.49;
    const auto color_count = [](const ColorGrid& grid) {
        return grid.rows.size() * grid.rows[0].size();
    };
    std::vector<ColorGrid> grids;
    std::optional<ColorGrid> closest;
    for (const Ease::Kind ease : {Ease::Kind::linear, Ease::Kind::smooth})
        for (const Space space : {Space::srgb, Space::linear, Space::oklab}) {
            constexpr size_t corners = 4;
            if (!grids.empty() && color_count(grids.back()) <= corners)
                break;
            const GridFit fit(texture, encoding, columns, rows, {.space = space, .ease = {ease}});
            ColorGrid grid = fit.smallest(before_rounding);
            if (!closest || grid.error < closest->error)
                closest = grid;
            if (grid.error > before_rounding)
                continue;
            // The texels between those looked at may need a finer grid.
            if (grid.error > 0.75 * before_rounding)
                grids.push_back(fit.smallest(0.75 * before_rounding));
            grids.push_back(std::move(grid));
        }
    std::ranges::stable_sort(grids, {}, color_count);
    if (closest)
        grids.push_back(std::move(*closest));
    return grids;
}

} // namespace rampkit
