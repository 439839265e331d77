#pragma once

#include "texture/texture.hpp"

#include <functional>

namespace rampkit {

struct SheetRow {
    std::string title;
    std::string subtitle;
    /// Shown under the titles, if there is one.
    std::shared_ptr<const Texture> swatch;
    Encoding swatch_encoding = Encoding::srgb;
};

struct ContactSheet {
    std::vector<std::string> columns;
    std::vector<SheetRow> rows;
    int cell_size = 128;
    /// Gives a cell's picture. Called from many threads at once.
    std::function<Texture(size_t row, size_t column)> render_cell;
};

/// A labelled table of pictures. A long one continues in panels side by side.
Texture draw_contact_sheet(const ContactSheet& sheet);

} // namespace rampkit
