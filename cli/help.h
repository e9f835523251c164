// The text of --help.
#pragma once

#include "cli/program.h"

namespace leapslide::cli {

std::string program_help(const Program& program, const Options& options);
std::string command_help(const Program& program, const Command& command, const Options& options);

}  // namespace leapslide::cli
