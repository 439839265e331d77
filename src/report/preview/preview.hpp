#pragma once

#include "report/looks.hpp"
#include "report/preview/shots.hpp"

namespace rampkit {

/// What a preview shows: a row of a sheet.
struct Previewed {
    /// Without one, the model lights a plain ball.
    std::optional<Asset> asset;
    Workflow workflow = Workflow::linear;
    std::optional<ImportSettings> import;

    [[nodiscard]] Model model(const Shot& shot) const;
    [[nodiscard]] Texture render(const Shot& shot) const;
    /// The model, what the import changes, and why a preset shades flat if it does.
    [[nodiscard]] std::string caption(const Shot& shot) const;
};

std::vector<Previewed> load_previewed(const FoundInput& input, const Node& variant,
                                      const Looks& looks, bool imported);

Texture draw_preview_sheet(std::span<const Previewed> rows, std::span<const Shot> shots);

} // namespace rampkit
