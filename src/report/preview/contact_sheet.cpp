#include "report/preview/contact_sheet.hpp"

#include "base/parallel.hpp"
#include "report/drawing/board.hpp"
#include "report/drawing/font.hpp"

namespace rampkit {
namespace {

constexpr int margin = 20;
constexpr int gap = 10;
constexpr int title_height = 17;
constexpr int small_text_height = 14;

class SheetLayout {
public:
    explicit SheetLayout(const ContactSheet& sheet)
        : cell_(sheet.cell_size), columns_(static_cast<int>(sheet.columns.size())),
          row_height_(std::max(cell_, 64) + gap), column_width_(cell_) {
        constexpr int widest_label = 360;
        for (const SheetRow& row : sheet.rows)
            label_width_ =
                std::max({label_width_, TextLine(row.title, title_height, widest_label).width(),
                          TextLine(row.subtitle, small_text_height, widest_label).width()});
        for (const std::string& column : sheet.columns)
            column_width_ =
                std::max(column_width_, TextLine(column, small_text_height, widest_label).width());

        // As many panels as bring the sheet nearest to the shape of a screen.
        constexpr int most_rows_in_one_panel = 10;
        const int rows = static_cast<int>(sheet.rows.size());
        const double ideal = std::sqrt(1.5 * rows * row_height_ / panel_width());
        panels_ =
            rows <= most_rows_in_one_panel ? 1 : std::max(1, static_cast<int>(std::lround(ideal)));
        rows_per_panel_ = (rows + panels_ - 1) / panels_;
        panels_ = (rows + rows_per_panel_ - 1) / rows_per_panel_;
    }

    [[nodiscard]] Size size() const {
        return checked_size(int64_t{panels_} * panel_width() + margin - gap,
                            top + int64_t{rows_per_panel_} * row_height_ + margin - gap,
                            {"--sheet"});
    }
    [[nodiscard]] bool starts_panel(size_t row) const {
        return static_cast<int>(row) % rows_per_panel_ == 0;
    }

    [[nodiscard]] Box label(size_t row) const {
        const auto [panel, line] = std::div(static_cast<int>(row), rows_per_panel_);
        return {margin + panel * panel_width(), top + line * row_height_, label_width_,
                row_height_ - gap};
    }
    [[nodiscard]] Box heading(size_t row, size_t column) const {
        return {label(row).x + label_width_ + gap +
                    static_cast<int>(column) * (column_width_ + gap),
                top - gap - small_text_height, column_width_, small_text_height};
    }
    [[nodiscard]] Box cell(size_t row, size_t column) const {
        return {heading(row, column).x + (column_width_ - cell_) / 2, label(row).y, cell_, cell_};
    }

private:
    static constexpr int top = margin + small_text_height + gap;

    [[nodiscard]] int panel_width() const {
        return label_width_ + gap + columns_ * (column_width_ + gap) + margin;
    }

    int cell_;
    int columns_;
    int row_height_;
    int column_width_;
    int label_width_ = 132;
    int panels_ = 1;
    int rows_per_panel_ = 1;
};

void draw_label(Board& board, const Box& box, const SheetRow& row) {
    constexpr int text_height = title_height + small_text_height + 8;
    const int room = std::min(box.height - text_height, box.width);
    const bool is_strip = row.swatch && row.swatch->width() >= 2 * row.swatch->height();
    const int swatch_height = !row.swatch ? 0 : is_strip ? std::min(room, 22) : room;
    const int y = box.y + (box.height - text_height - swatch_height) / 2;
    board.write({box.x, y, box.width, title_height}, row.title);
    board.write({box.x, y + title_height + 2, box.width, small_text_height}, row.subtitle,
                ink::faint_text);
    if (row.swatch)
        board.draw({box.x, y + text_height, is_strip ? box.width - gap : room, swatch_height},
                   *row.swatch, row.swatch_encoding);
}

} // namespace

Texture draw_contact_sheet(const ContactSheet& sheet) {
    const SheetLayout layout(sheet);
    Board board(layout.size());
    const size_t columns = sheet.columns.size();
    parallel_each(sheet.rows.size() * columns, [&](size_t i) {
        board.draw(layout.cell(i / columns, i % columns),
                   sheet.render_cell(i / columns, i % columns));
    });
    for (size_t row = 0; row < sheet.rows.size(); ++row) {
        draw_label(board, layout.label(row), sheet.rows[row]);
        for (size_t column = 0; column < columns && layout.starts_panel(row); ++column)
            board.write(layout.heading(row, column), sheet.columns[column], ink::faint_text,
                        Align::center);
    }
    return std::move(board).finish();
}

} // namespace rampkit
