#pragma once

#include "report/drawing/board.hpp"

#include <functional>

namespace rampkit {

/// A sheet of `count` panels of one size, at least one, in columns that suit a screen. `draw` is
/// called from many threads at once, and must stay inside its box.
Texture draw_panels(size_t count, Size panel,
                    const std::function<void(Board&, const Box&, size_t index)>& draw);

} // namespace rampkit
