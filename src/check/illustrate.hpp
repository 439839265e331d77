#pragma once

#include "check/rule.hpp"

namespace rampkit {

/// The ball with the fault and, where there is one to show, without it, under a light that
/// brings the fault into view.
Illustration illustrate(const Subject& subject, const Fault& fault);

} // namespace rampkit
