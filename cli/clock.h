// The one clock of a command, from which its reading, its jobs and its printing all take their
// time.
#pragma once

#include "base/budget.h"
#include "cli/arguments.h"

namespace leapslide::cli {

// From now on the command has --timeout to finish, and the indexes that this thread builds outside
// any job keep to its limits. Call it before other threads begin.
void start_clock(const Arguments& arguments);

// For work that only needs to end in time.
const Budget& command_budget();

// The command's limits, with only the time that is left.
Limits limits_left();

// Throws LimitError after Ctrl-C, or once the command's time is up. Safe to call from many threads.
void check_limits();

}  // namespace leapslide::cli
