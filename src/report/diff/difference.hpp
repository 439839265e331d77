#pragma once

#include "measure/flip.hpp"

namespace rampkit {

/// How far apart two things look.
struct Difference {
    FlipResult flip;
    double most_codes = 0;
    double harm = 0;
    bool visible = false;
    /// In plain words, a sentence each.
    std::vector<std::string> summary;

    [[nodiscard]] bool is_nothing() const { return !visible && most_codes == 0 && harm == 0; }
};

/// Two pictures as they are. With `map`, also draws each pixel's FLIP error into it.
Difference compare_pictures(const Texture& a, const Texture& b, Texture* map = nullptr);

} // namespace rampkit
