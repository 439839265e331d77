#pragma once

#include "preset/watch.hpp"

#include <functional>

namespace rampkit {

/// Runs `round` now, and again after each change, until Ctrl-C. An Error ends the watch only in
/// the first round, where it means bad usage.
void watch_inputs(std::vector<std::string> inputs, const std::function<void(InputWatch&)>& round);

} // namespace rampkit
