#pragma once

#include "cli/command.hpp"

namespace rampkit {

// One file each.
extern const CommandInfo bake_command;
extern const CommandInfo preview_command;
extern const CommandInfo analyze_command;
extern const CommandInfo diff_command;
extern const CommandInfo check_command;
extern const CommandInfo import_command;
extern const CommandInfo shader_command;
extern const CommandInfo view_command;
extern const CommandInfo list_command;

} // namespace rampkit
