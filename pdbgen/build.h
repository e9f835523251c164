// The build command, for pdbgen and for the leader of pdbgen-mpi.
#pragma once

#include "cli/arguments.h"
#include "retrograde/team.h"

namespace leapslide::pdbgen {

// The limits are those of each member of the team.
void build(const cli::Arguments& arguments, Limits limits, Team& team);

}  // namespace leapslide::pdbgen
