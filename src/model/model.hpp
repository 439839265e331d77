#pragma once

#include "base/files.hpp"
#include "base/node.hpp"
#include "expr/expr.hpp"
#include "sampler/sampler.hpp"

namespace rampkit {

/// The scalar inputs that come from the normal, the light and the view, all unclamped.
enum class Geometry { ndotl, ndotv, ndoth, ldotv, ldoth, rdotv, nx, ny, nz };

inline constexpr auto geometry_names = std::to_array<std::string_view>(
    {"ndotl", "ndotv", "ndoth", "ldotv", "ldoth", "rdotv", "nx", "ny", "nz"});

struct Param {
    std::string name;
    Type type = Type::scalar;
    ExprPtr value; ///< constant; may be a scalar where `type` is colour
    bool overridden = false;
};

/// What a model says about how its texture is read. It may leave any part open.
struct SamplerHints {
    std::optional<Wrap> wrap_u;
    std::optional<Wrap> wrap_v;
    std::optional<Filter> filter;
    std::optional<Encoding> encoding;

    /// These, with `fallback` for what they leave open.
    [[nodiscard]] SamplerHints over(const SamplerHints& fallback) const;
};

/// A lighting formula. Its expressions may use the geometry, `shadow`, the parameters and, in
/// `color` alone, `ramp`.
struct Model {
    std::string name;
    fs::path file; ///< empty for a built-in
    std::string description;
    std::vector<Param> params;
    /// Both are null if `color` does not read `ramp`.
    ExprPtr u;
    ExprPtr v;
    ExprPtr color;
    Place color_place;
    SamplerHints expects; ///< what the import must provide
    SamplerHints sampler; ///< the shader's own sampler, which overrides the import

    [[nodiscard]] bool reads_texture() const { return u != nullptr; }
    /// How the texture is meant to be read.
    [[nodiscard]] SamplerHints intended() const { return sampler.over(expects); }
    [[nodiscard]] const Param* find_param(std::string_view param) const;
    /// Each parameter's value by name.
    [[nodiscard]] Scope constants() const;

    /// Overrides a parameter with a constant expression or a written colour.
    void set(const Node& param, const Node& value);
    /// Gives a `rows` parameter the texture's count of bands, unless it was overridden.
    void set_rows(int rows);
};

Model parse_model(const Node& root, std::string name);

} // namespace rampkit
