#pragma once

// One file each. `node` is the value of the source's key.

#include "preset/source_reader.hpp"

namespace rampkit {

Source read_gradient_source(const Node& node, SourceReader& reader);
Source read_rows_source(const Node& node, SourceReader& reader);
Source read_grid_source(const Node& node, SourceReader& reader);
Source read_layers_source(const Node& node, SourceReader& reader);
Source read_channels_source(const Node& node, SourceReader& reader);
Source read_table_source(const Node& node, SourceReader& reader);
Source read_formula_source(const Node& node, SourceReader& reader);
Source read_image_source(const Node& node, SourceReader& reader);
Source read_match_source(const Node& node, SourceReader& reader);

} // namespace rampkit
