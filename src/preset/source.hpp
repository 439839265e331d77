#pragma once

#include "render/shading.hpp"

#include <functional>

namespace rampkit {

/// Where texel i of n is evaluated.
enum class Texels {
    centers, ///< (i + 1/2) / n
    ends,    ///< i / (n - 1)
    pinned   ///< centres, but the first at 0 and the last at 1
};

inline constexpr auto texels_names = std::to_array<Named<Texels>>(
    {{"centers", Texels::centers}, {"ends", Texels::ends}, {"pinned", Texels::pinned}});

struct Axis {
    int count = 1;
    Texels texels = Texels::pinned;
    /// The part of the texture that the source's 0..1 is stretched over.
    Extent extent;

    /// A texture coordinate as the source sees it.
    [[nodiscard]] double to_source(double coordinate) const;
    [[nodiscard]] double at(int index) const;
    /// `at` for every texel. Lanes past the end repeat the last.
    [[nodiscard]] std::vector<Lanes> blocks() const;
};

/// What a source is about to be baked into.
struct Canvas {
    Axis u;
    Axis v;
    /// The encoding that saves a conversion. If it is `data`, colours are numbers as written.
    Encoding encoding;
    const Model* model;
    /// The blocks that `prepare_part` may still keep in memory.
    size_t* cache_budget;
    /// What the user should hear of the bake, such as a match's residual.
    std::vector<std::string>* notes;

    /// Rows count from the top, and v runs up.
    [[nodiscard]] double v_of_row(int y) const { return v.at(v.count - 1 - y); }
};

/// What is known of a source before its size is. The preset's defaults follow from it.
struct Shape {
    /// In rising order: a stack of sources has the highest kind among them.
    enum class Kind { ramp, atlas, surface };

    Kind kind = Kind::ramp;
    int rows = 1;
    /// Whether all texel rows of each of the `rows` bands are equal.
    bool steady = true;
    bool has_alpha = false;
    /// The built-in model that reads the source, if it is or holds a physical table.
    std::string_view table_model;

    [[nodiscard]] bool is_table() const { return !table_model.empty(); }
};

inline constexpr Shape surface_shape{Shape::Kind::surface, 1, false};

/// The shape of two sources that cover the same texels.
Shape stacked(const Shape& a, const Shape& b);

/// Fills all blocks of row `y`, in any encoding. Called from many threads at once.
using Painter = std::function<void(int y, std::span<ColorBlock> row)>;

struct Source {
    Shape shape;
    std::function<Painter(const Canvas&)> prepare;
};

/// `source.prepare`, for a source inside another: a 1D part of a 2D whole is painted only once.
Painter prepare_part(const Source& source, const Canvas& canvas, const Shape& whole);

/// Paints a source as an amount, for a mask or an alpha channel: its grey value as written, times
/// its own alpha. The amount is left in each block's `alpha`.
Painter prepare_amount(const Source& source, Canvas canvas, const Shape& whole);

} // namespace rampkit
