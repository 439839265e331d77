#include "report/drawing/panels.hpp"

#include "base/parallel.hpp"

namespace rampkit {

Texture draw_panels(size_t count, Size panel,
                    const std::function<void(Board&, const Box&, size_t index)>& draw) {
    constexpr int border = 20;
    const Size pitch{panel.width + 2 * border, panel.height + 2 * border};
    const auto total = static_cast<int>(count);
    const int columns =
        std::clamp(static_cast<int>(std::sqrt(1.5 * total * pitch.height / pitch.width)), 1, total);
    const int rows = (total + columns - 1) / columns;
    Board board(
        checked_size(int64_t{columns} * pitch.width, int64_t{rows} * pitch.height, {"--output"}));
    parallel_each(count, [&](size_t index) {
        const auto [row, column] = std::div(static_cast<int>(index), columns);
        const Box box{column * pitch.width + border, row * pitch.height + border, panel.width,
                      panel.height};
        if (row > 0)
            board.fill({box.x, box.y - border, box.width, 1}, ink::rule);
        draw(board, box, index);
    });
    return std::move(board).finish();
}

} // namespace rampkit
