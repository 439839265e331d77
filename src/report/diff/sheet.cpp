#include "render/sphere.hpp"
#include "report/diff/review.hpp"
#include "report/drawing/panels.hpp"
#include "report/sheet_lights.hpp"

namespace rampkit {
namespace {

constexpr int cell_gap = 10;
constexpr int note_height = 19;

class ComparisonPainter {
public:
    ComparisonPainter(int cell, size_t notes) : cell_(cell), notes_(notes) {}

    [[nodiscard]] Size size() const {
        return {swatch_room + static_cast<int>(sheet_lights.size()) * (cell_ + cell_gap) - cell_gap,
                grid_top() + 3 * (cell_ + cell_gap) - cell_gap};
    }

    void draw(Board& board, const Box& box, const Comparison& comparison) const {
        board.write({box.x, box.y - 4, box.width, 19}, comparison.title);
        std::vector<std::string> notes = comparison_notes(comparison);
        if (notes.size() > notes_)
            notes[notes_ - 1] = fmt::format("and {} more", notes.size() - notes_ + 1);
        for (size_t i = 0; i < std::min(notes.size(), notes_); ++i)
            board.write({box.x, box.y + 22 + static_cast<int>(i) * note_height, box.width, 15},
                        notes[i], i == 0 ? ink::faint_text : ink::text);

        draw_label(board, cell(box, 0, -1), comparison.before);
        draw_label(board, cell(box, 1, -1), comparison.after);
        for (size_t i = 0; i < sheet_lights.size() && (comparison.before || comparison.after); ++i)
            draw_column(board, box, comparison, i);
        if (comparison.before && comparison.after) {
            const Box label = cell(box, 2, -1);
            board.write({label.x, label.y + cell_ / 2 - 8, label.width, 15}, "FLIP error",
                        ink::faint_text);
        }
    }

    static std::vector<std::string> comparison_notes(const Comparison& comparison) {
        if (!comparison.before && !comparison.after)
            return comparison.difference.summary;
        if (!comparison.before || !comparison.after)
            return {std::string(comparison.status())};
        const Difference& difference = comparison.difference;
        std::vector<std::string> notes{figures_text(difference)};
        if (!difference.visible)
            notes.push_back(verdict_text(difference));
        notes.insert(notes.end(), difference.summary.begin(), difference.summary.end());
        return notes;
    }

private:
    static constexpr int swatch_room = 150;

    [[nodiscard]] int grid_top() const { return 22 + static_cast<int>(notes_) * note_height + 28; }

    /// Column -1 holds the labels.
    [[nodiscard]] Box cell(const Box& panel, int row, int column) const {
        const int y = panel.y + grid_top() + row * (cell_ + cell_gap);
        if (column < 0)
            return {panel.x, y, swatch_room - 2 * cell_gap, cell_};
        return {panel.x + swatch_room + column * (cell_ + cell_gap), y, cell_, cell_};
    }

    static void draw_label(Board& board, const Box& box, const std::optional<Version>& version) {
        if (!version)
            return;
        const Texture& texture = *version->asset.texture;
        const bool is_strip = texture.width() >= 2 * texture.height();
        const int height = is_strip ? 24 : std::min(box.height - 22, box.width);
        const int y = box.y + (box.height - height - 20) / 2;
        board.write({box.x, y, box.width, 15}, version->label);
        const Box swatch{box.x, y + 20, is_strip ? box.width : height, height};
        board.draw(swatch, texture, version->asset.encoding, Alpha::ignore);
        board.outline(swatch, ink::rule);
    }

    void draw_column(Board& board, const Box& panel, const Comparison& comparison,
                     size_t light) const {
        const auto column = static_cast<int>(light);
        const Box top = cell(panel, 0, column);
        board.write({top.x, top.y - 20, top.width, 14}, sheet_lights[light].label(),
                    ink::faint_text, Align::center);
        const SphereView view{.size = cell_, .samples = 3, .light = sheet_lights[light].towards()};
        std::vector<Texture> balls;
        for (const int row : {0, 1})
            if (const auto& version = row == 0 ? comparison.before : comparison.after) {
                balls.push_back(render_sphere(version->material, view));
                board.draw(cell(panel, row, column), balls.back());
            }
        if (balls.size() < 2)
            return;
        Texture map;
        compare_pictures(balls[0], balls[1], &map);
        map = map.converted(Depth::u8, true);
        for (int y = 0; y < cell_; ++y)
            for (int alpha = 3; alpha < 4 * cell_; alpha += 4)
                map.row(y)[alpha] = balls[0].row(y)[alpha];
        board.draw(cell(panel, 2, column), map);
    }

    int cell_;
    size_t notes_;
};

} // namespace

Texture draw_comparisons(std::span<const Comparison> comparisons) {
    const size_t count = comparisons.size();
    size_t notes = 1;
    for (const Comparison& comparison : comparisons)
        notes = std::max(notes, ComparisonPainter::comparison_notes(comparison).size());
    const ComparisonPainter painter(count == 1    ? 160
                                    : count <= 24 ? 112
                                                  : 72,
                                    std::min<size_t>(notes, count == 1 ? 12 : 5));
    return draw_panels(count, painter.size(), [&](Board& board, const Box& box, size_t i) {
        painter.draw(board, box, comparisons[i]);
    });
}

Texture draw_review(const Review& review, std::string_view revision) {
    std::vector<Comparison> panels;
    for (const Error& problem : review.problems)
        panels.push_back({.title = problem.place.text(),
                          .difference = {.summary = {problem.problem, problem.advice}}});
    panels.insert(panels.end(), review.comparisons.begin(), review.comparisons.end());
    if (panels.empty()) {
        Board board({480, 60});
        board.write({10, 20, 460, 19}, fmt::format("No ramp has changed since {}", revision),
                    ink::text, Align::center);
        return std::move(board).finish();
    }
    constexpr size_t most_panels = 200;
    if (const size_t count = panels.size(); count > most_panels) {
        std::ranges::stable_sort(panels, std::greater(), [](const Comparison& panel) {
            return panel.before && panel.after ? panel.difference.harm : visible_harm;
        });
        panels.resize(most_panels - 1);
        panels.push_back({.title = fmt::format("and {} more", count - panels.size()),
                          .difference = {.summary = {"The text output lists them all."}}});
    }
    return draw_comparisons(panels);
}

} // namespace rampkit
