#pragma once

#include "fit/ball_outline.hpp"
#include "fit/match.hpp"
#include "texture/picture.hpp"

namespace rampkit {

/// A picture of a ball, seen from afar.
class PaintedBall {
public:
    /// Errors point at `place`.
    PaintedBall(std::shared_ptr<const Picture> picture, Place place);

    [[nodiscard]] const BallOutline& outline() const { return outline_; }

    /// The light for matching `model`: the one given, or else the direction about which the
    /// colours form rings, on their brighter side.
    [[nodiscard]] Vec3<double> light_for(const Model& model,
                                         const std::optional<Vec3<double>>& given) const;

    [[nodiscard]] MatchTarget target(const Model& model, const Vec3<double>& light) const;

private:
    /// At most `across` pixels of each row and column.
    [[nodiscard]] MatchTarget pixels(const Vec3<double>& light, int across,
                                     bool doubts_chroma) const;
    [[nodiscard]] double noise() const;

    std::shared_ptr<const Picture> picture_;
    Place place_;
    BallOutline outline_;
};

} // namespace rampkit
