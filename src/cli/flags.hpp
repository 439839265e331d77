#pragma once

// Flags that several commands share.

#include "preset/asset.hpp"
#include "preset/direction.hpp"

namespace rampkit {

/// `name=value`
Setting read_setting(const Node& flag);
std::vector<Setting> read_settings(std::span<const Node> flags);
/// Refuses a setting that none of the models has a parameter for.
void require_params(std::span<const Setting> settings, std::span<const Model> models);

} // namespace rampkit
