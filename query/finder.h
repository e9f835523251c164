// What `hardest` and `random` share: which positions to choose from, and how to print them.
#pragma once

#include "cli/program.h"

namespace leapslide::query {

cli::Options finder_options();

// Prints the positions that the arguments ask for: drawn with `seed`, or else the longest.
cli::Exit find_positions(const cli::Arguments& arguments, std::optional<std::uint64_t> seed);

}  // namespace leapslide::query
