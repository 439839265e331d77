#pragma once

#include "measure/reach.hpp"
#include "preset/look.hpp"

#include <mutex>

namespace rampkit {

/// What follows from a model alone, and so is worked out once for all the textures that use it.
/// Safe to share between threads.
class Lighting {
public:
    Lighting(const Model& model, Workflow workflow)
        : model_(model), rows_(row_shadings(model, workflow)) {}

    /// One for each row of an atlas.
    [[nodiscard]] std::span<const Shading> rows() const { return rows_; }
    [[nodiscard]] std::shared_ptr<const Reach> reach(Size size) const;

private:
    Model model_;
    std::vector<Shading> rows_;
    mutable std::mutex mutex_;
    mutable std::map<std::pair<int, int>, std::shared_ptr<const Reach>> reaches_;
};

class Lightings {
public:
    /// `settings` are those that the asset's model was given.
    const Lighting& of(const Asset& asset, std::span<const Setting> settings, Workflow workflow);

private:
    std::mutex mutex_;
    std::map<std::string, Lighting> known_;
};

} // namespace rampkit
