#pragma once

#include "fit/backdrop.hpp"

namespace rampkit {

struct BallOutline : Circle {
    /// How far inside the outline the background may still show.
    double fringe = 0;
    /// How far it may still tint the ball. JPEG spreads chroma further than luma.
    double chroma_fringe = 0;
    /// Whether compression or a soft brush has spread the outline.
    bool smeared = false;
};

/// Finds the ball on a transparent or plain background. Part of its outline may be lost in the
/// background's colour, and there may be other marks, such as a cast shadow.
BallOutline find_ball(const Texture& picture, const Place& place);

} // namespace rampkit
