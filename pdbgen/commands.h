// pdbgen's commands, each in the file of its name.
#pragma once

#include "cli/program.h"

namespace leapslide::pdbgen {

cli::Command build_command();
cli::Command plan_command();
cli::Command list_command();
cli::Command stats_command();
cli::Command verify_command();
cli::Command merge_command();
cli::Command remove_command();
cli::Command export_command();

}  // namespace leapslide::pdbgen
