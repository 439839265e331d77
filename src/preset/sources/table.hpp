#pragma once

#include "base/node.hpp"
#include "tables/table.hpp"

namespace rampkit {

/// A table's name, or a map of its `name`, its layout and its parameters.
Table read_table(const Node& node);

} // namespace rampkit
