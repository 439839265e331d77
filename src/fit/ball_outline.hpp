#pragma once

#include "texture/texture.hpp"

namespace rampkit {

/// A ball in a picture, in pixels from the top left corner.
struct BallOutline {
    double x = 0;
    double y = 0;
    double radius = 0;
    /// How far inside the outline the background may still show.
    double fringe = 0;
    /// Whether compression or a soft brush has spread the outline.
    bool smeared = false;
};

/// Finds the ball on a transparent or plain background. Part of its outline may be lost in the
/// background's colour, and there may be other marks, such as a cast shadow.
BallOutline find_ball(const Texture& picture, const Place& place);

} // namespace rampkit
