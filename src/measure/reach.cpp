#include "measure/reach.hpp"

#include "base/parallel.hpp"
#include "measure/sweep.hpp"

#include <bitset>
#include <mutex>

namespace rampkit {
namespace {

constexpr int most_cells_in_area = 512;

Freedom lookup_freedom(const Shading& shading) {
    return freedom_of([&](Geometry input) { return shading.lookup_reads(input); });
}

/// The longest move between neighbouring lanes, in cells.
double longest_move(const Uv& uv, Size cells) {
    double longest = 0;
    for (size_t lane = 1; lane < lane_count; ++lane)
        longest = std::max({longest, std::abs(double{uv.u[lane]} - uv.u[lane - 1]) * cells.width,
                            std::abs(double{uv.v[lane]} - uv.v[lane - 1]) * cells.height});
    return longest;
}

/// How many steps along a line and in tilt leave no cell out. A lookup that jumps gets the most.
std::pair<size_t, size_t> steps_needed(const Shading& shading, const Sweep& sweep, Size cells,
                                       bool tilts) {
    const Lanes steps = even_steps(0, lane_count);
    double along = 0;
    double across = 0;
    for (const double held : {0.0, 0.25, 0.5, 0.75, 1.0}) {
        const auto move = [&](const Lanes& tilt, const Lanes& position) {
            return longest_move(shading.lookup(sweep.probes(tilt * (90 * degree), position)),
                                cells);
        };
        along = max(along, move(Lanes(held), steps));
        if (!tilts)
            break;
        across = max(across, move(steps, Lanes(held)));
    }
    const auto count = [&](double move) {
        return static_cast<size_t>(
            clamp(1.5 * move * lane_count, lane_count, tilts ? 2560 : 65536));
    };
    return {count(along), tilts ? count(across) : 1};
}

/// The model under each shadow that could move its lookup.
std::vector<Model> shadowed_models(const Model& model, int shadows) {
    if (!depends_on(model.u, "shadow") && !depends_on(model.v, "shadow"))
        return {model};
    std::vector<Model> models(static_cast<size_t>(shadows) + 1, model);
    for (size_t i = 0; i < models.size(); ++i)
        models[i].params.push_back(
            {.name = "shadow", .value = number_expr(static_cast<double>(i) / shadows)});
    return models;
}

/// Colours, to within about eight codes a channel.
class Palette {
public:
    static constexpr int levels = 32;

    static Lanes entries_of(const ColorBlock& colors) {
        const Vec3<Lanes> level = each(
            colors.rgb, [](const Lanes& x) { return floor(saturate(x) * (levels - 1) + 1.5); });
        return dot(Vec3<double>{side * side, side, 1}, level);
    }

    /// Adds its neighbours too, so that noise across a boundary is not a new colour.
    void add(size_t entry) {
        added_[entry] = true;
        for (size_t i = 0; i < 27; ++i)
            near_[entry + i / 9 * side * side + i / 3 % 3 * side + i % 3 - centre] = true;
    }
    [[nodiscard]] bool holds(size_t entry) const { return added_[entry]; }
    [[nodiscard]] bool is_near(size_t entry) const { return near_[entry]; }

private:
    static constexpr size_t side = levels + 2;
    static constexpr size_t centre = side * side + side + 1;

    std::bitset<side * side * side> added_;
    std::bitset<side * side * side> near_;
};

} // namespace

Reach::Reach(const Model& model, Size size, const SamplerState& state)
    : size_(size), cells_(size), state_(state) {
    const bool tilts = lookup_freedom(Shading(model, Workflow::linear)).tilt;
    const bool is_area = tilts || shadowed_models(model, 1).size() > 1;
    if (is_area)
        cells_ = {std::min(size.width, most_cells_in_area),
                  std::min(size.height, most_cells_in_area)};
    read_ = std::vector<std::atomic<bool>>(cells_.texels());
    const int shadows = tilts ? 4 : std::max(cells_.width, cells_.height);
    for (const Model& row : row_models(model))
        for (const Model& shadowed : shadowed_models(row, shadows))
            mark(Shading(shadowed, Workflow::linear), tilts);
}

void Reach::mark(const Shading& shading, bool tilts) {
    for (const Sweep& sweep : sweeps_for(lookup_freedom(shading))) {
        const auto [steps, lines] = steps_needed(shading, sweep, cells_, tilts);
        std::vector<SweepBlock> blocks;
        for (size_t block = 0; block * lane_count < steps; ++block)
            blocks.push_back(sweep.block(even_steps(block, steps)));
        mark_lines(shading, blocks, lines);
    }
}

void Reach::mark_lines(const Shading& shading, std::span<const SweepBlock> blocks, size_t lines) {
    constexpr size_t lines_per_task = 32;
    const auto last_line = static_cast<double>(std::max<size_t>(lines - 1, 1));
    std::mutex extents_mutex;
    parallel_ranges(lines, lines_per_task, [&](size_t first, size_t end) {
        Extent u{1, 0};
        Extent v{1, 0};
        for (size_t line = first; line < end; ++line) {
            const Angles tilt(Lanes(90 * degree * static_cast<double>(line) / last_line));
            for (const SweepBlock& block : blocks) {
                const Uv uv = shading.lookup(block.probes(tilt));
                u.widen(uv.u);
                v.widen(uv.v);
                mark(uv);
            }
        }
        const std::scoped_lock lock(extents_mutex);
        u_ = {min(u_.from, u.from), max(u_.to, u.to)};
        v_ = {min(v_.from, v.from), max(v_.to, v.to)};
    });
}

void Reach::mark(const Uv& uv) {
    // A GPU's filter weights have eight bits, so a smaller one reads nothing.
    constexpr float least_weight = 1.0F / 512;
    const auto weighty = [](const AxisTaps& taps) {
        return std::array{select(taps.weight < 1 - least_weight, taps.first, taps.second),
                          select(taps.weight > least_weight, taps.second, taps.first)};
    };
    const Taps taps = find_taps(uv, cells_, state_);
    const std::array<Lanes, 2> columns = weighty(taps.columns);
    std::atomic<bool>* const read = read_.data();
    for (const Lanes& rows : weighty(taps.rows))
        for (const Lanes& column : columns)
            for (const int32_t cell : texel_indices(column, rows, cells_.width))
                // Only a change is stored, so that threads can share the cache line.
                if (!read[cell].load(std::memory_order_relaxed))
                    read[cell].store(true, std::memory_order_relaxed);
}

bool Reach::reads(int x, int y) const {
    const int cell =
        y * cells_.height / size_.height * cells_.width + x * cells_.width / size_.width;
    return read_[static_cast<size_t>(cell)];
}

double Reach::share() const {
    return static_cast<double>(std::count(read_.begin(), read_.end(), true)) /
           static_cast<double>(read_.size());
}

double Reach::missed_detail(const Texture& texture) const {
    Palette seen;
    std::vector<uint16_t> unread;
    ColorBlock colors;
    for (int y = 0; y < size_.height; ++y)
        for (size_t block = 0; block < blocks_for(size_.width); ++block) {
            texture.load(block, y, colors);
            const Lanes entries = Palette::entries_of(colors);
            for (size_t lane = 0; lane < texture.lanes_in(block); ++lane) {
                const auto entry = static_cast<uint16_t>(entries[lane]);
                if (seen.holds(entry))
                    continue;
                if (reads(static_cast<int>(block * lane_count + lane), y))
                    seen.add(entry);
                else if (!seen.is_near(entry))
                    unread.push_back(entry);
            }
        }
    const auto missed =
        std::ranges::count_if(unread, [&](size_t entry) { return !seen.is_near(entry); });
    return static_cast<double>(missed) / static_cast<double>(size_.texels());
}

} // namespace rampkit
