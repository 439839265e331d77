#include "tables/field.hpp"

#include "base/parallel.hpp"

#include <memory>

namespace rampkit {
namespace {

/// Where a field is evaluated along one axis, and how each texel follows from that.
struct Stencil {
    std::vector<double> nodes;
    /// By node, then by texel. Empty if the nodes are the texels.
    std::vector<std::vector<Lanes>> weights;

    [[nodiscard]] bool interpolates() const { return !weights.empty(); }
};

/// Lagrange's weights for Chebyshev points that include both ends, in barycentric form (Berrut and
/// Trefethen 2004).
void barycentric_weights(std::span<const double> knots, double x, std::span<double> weights) {
    double sum = 0;
    for (size_t i = 0; i < knots.size(); ++i) {
        const double share = (i % 2 == 0 ? 1 : -1) * (i == 0 || i + 1 == knots.size() ? 0.5 : 1);
        sum += weights[i] = share / (x == knots[i] ? 1e-100 : x - knots[i]);
    }
    for (double& weight : weights)
        weight /= sum;
}

Stencil make_stencil(const std::vector<double>& texels, const Smoothness& smoothness) {
    const size_t count = smoothness.nodes;
    if (count == 0 || texels.size() <= count)
        return {texels};
    const double lowest = least_positive(texels);
    const double highest = std::max(lowest, std::ranges::max(texels));
    Stencil stencil;
    std::vector<double> knots;
    for (size_t i = 0; i < count; ++i) {
        const double turn = static_cast<double>(i) / std::max(static_cast<double>(count) - 1, 1.0);
        knots.push_back(mix(log(lowest + smoothness.offset), log(highest + smoothness.offset),
                            (1 - cos(std::numbers::pi * turn)) / 2));
        stencil.nodes.push_back(clamp(exp(knots.back()) - smoothness.offset, lowest, highest));
    }
    if (lowest == highest && count > 1)
        return {texels};
    // At exactly 0 the tables take limits that no polynomial follows, so it gets its own node.
    if (std::ranges::min(texels) == 0)
        stencil.nodes.push_back(0);

    stencil.weights.assign(stencil.nodes.size(),
                           std::vector(blocks_for(static_cast<int>(texels.size())), Lanes(0)));
    std::vector<double> weights(count);
    for (size_t texel = 0; texel < texels.size(); ++texel) {
        const auto set = [&](size_t node, double weight) {
            // A weight too small to matter could be a slow subnormal.
            stencil.weights[node][texel / lane_count][texel % lane_count] =
                abs(weight) < 1e-12 ? 0 : static_cast<float>(weight);
        };
        if (texels[texel] == 0) {
            set(count, 1);
            continue;
        }
        barycentric_weights(knots, log(texels[texel] + smoothness.offset), weights);
        for (size_t node = 0; node < count; ++node)
            set(node, weights[node]);
    }
    return stencil;
}

class FieldSampler {
public:
    FieldSampler(const TableField& field, const TableGrid& grid)
        : field_(field), transposed_(grid.transposed),
          columns_(make_stencil(grid.columns, transposed_ ? field.along_v : field.along_u)),
          rows_(make_stencil(grid.rows, transposed_ ? field.along_u : field.along_v)) {
        // Rows that would leave most of a block idle are evaluated together too.
        if (columns_.interpolates() || rows_.interpolates() ||
            columns_.nodes.size() <= lane_count / 2)
            evaluate_nodes();
    }

    void fill(size_t row, std::span<Vec3<Lanes>> blocks) const {
        const size_t width = columns_.nodes.size();
        for (size_t block = 0; block < blocks.size(); ++block) {
            if (values_[0].empty())
                blocks[block] = evaluate(row * width + block * lane_count, (row + 1) * width);
            else if (!columns_.interpolates())
                blocks[block] = at_column_nodes(row, block);
        }
        if (columns_.interpolates())
            spread_over_columns(at_column_nodes(row, 0), blocks);
        std::ranges::for_each(blocks, std::cref(field_.finish));
    }

private:
    /// A block of the nodes, counted row by row from `first`. Lanes from `end` on repeat the last.
    [[nodiscard]] Vec3<Lanes> evaluate(size_t first, size_t end) const {
        const size_t width = columns_.nodes.size();
        size_t row = first / width;
        size_t column = first % width;
        TablePoints points;
        for (size_t lane = 0; lane < lane_count; ++lane) {
            const double u = transposed_ ? rows_.nodes[row] : columns_.nodes[column];
            const double v = transposed_ ? columns_.nodes[column] : rows_.nodes[row];
            points.u[lane] = static_cast<float>(u);
            points.rest_of_u[lane] = static_cast<float>(1 - u);
            points.v[lane] = static_cast<float>(v);
            if (first + lane + 1 < end && ++column == width) {
                column = 0;
                ++row;
            }
        }
        return field_.at(points);
    }

    void evaluate_nodes() {
        // Fewer than this take less time than starting the threads.
        constexpr size_t serial_blocks = 4;
        const size_t count = columns_.nodes.size() * rows_.nodes.size();
        const size_t blocks = blocks_for(static_cast<int>(count));
        // A spare block, since a row's last block may start at any node.
        for (size_t channel = 0; channel < field_.channels; ++channel)
            values_[channel].resize((blocks + 1) * lane_count);
        const auto evaluate_blocks = [&](size_t first, size_t end) {
            for (size_t block = first; block < end; ++block) {
                const Vec3<Lanes> values = evaluate(block * lane_count, count);
                for (size_t channel = 0; channel < std::min(field_.channels, values.size());
                     ++channel)
                    std::ranges::copy(values[channel].values,
                                      &values_[channel][block * lane_count]);
            }
        };
        parallel_ranges(blocks, blocks <= serial_blocks ? blocks : 1, evaluate_blocks);
    }

    /// One texel row's values at a block of the column nodes.
    [[nodiscard]] Vec3<Lanes> at_column_nodes(size_t row, size_t block) const {
        const size_t width = columns_.nodes.size();
        Vec3<Lanes> sums = broadcast({0, 0, 0});
        const auto add = [&](size_t node, float weight) {
            for (size_t channel = 0; channel < field_.channels; ++channel)
                apply_into(sums[channel], LaneOp::multiply_add,
                           Operand(&values_[channel][node * width + block * lane_count]), weight,
                           sums[channel]);
        };
        if (!rows_.interpolates())
            add(row, 1);
        for (size_t node = 0; node < rows_.weights.size(); ++node)
            add(node, rows_.weights[node][row / lane_count][row % lane_count]);
        // Lanes past the row's end hold the next row's values, and should repeat the last.
        const size_t inside = std::min(lane_count, width - block * lane_count);
        for (Lanes& sum : sums)
            std::fill(sum.values.begin() + static_cast<ptrdiff_t>(inside), sum.values.end(),
                      sum[inside - 1]);
        return sums;
    }

    void spread_over_columns(const Vec3<Lanes>& nodes, std::span<Vec3<Lanes>> blocks) const {
        for (size_t block = 0; block < blocks.size(); ++block)
            for (size_t channel = 0; channel < field_.channels; ++channel) {
                Lanes& sum = blocks[block][channel] = Lanes(0);
                for (size_t node = 0; node < columns_.nodes.size(); ++node)
                    apply_into(sum, LaneOp::multiply_add, columns_.weights[node][block],
                               nodes[channel][node], sum);
            }
    }

    TableField field_;
    bool transposed_;
    Stencil columns_; ///< if it interpolates, its nodes fit in one block
    Stencil rows_;
    /// At the nodes, row by row. Empty if rows are evaluated as they are asked for.
    Vec3<std::vector<float>> values_;
};

} // namespace

double least_positive(std::span<const double> coordinates) {
    double least = 1;
    for (const double coordinate : coordinates)
        least = coordinate > 0 ? std::min(least, coordinate) : least;
    return least;
}

FieldRows sample_field(const TableField& field, const TableGrid& grid) {
    return [sampler = std::make_shared<const FieldSampler>(field, grid)](
               size_t row, std::span<Vec3<Lanes>> blocks) { sampler->fill(row, blocks); };
}

} // namespace rampkit
