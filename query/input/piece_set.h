// A set of Huarong pieces, given by counts.
#pragma once

#include "cli/arguments.h"

namespace leapslide::query {

cli::Options piece_set_options();  // --upright, --flat, --singles

// Some 4x5 layout of the 2x2 block and these pieces, or nothing if no count was given.
// Throws InputError if they do not fit.
std::optional<std::string> pack_piece_set(const cli::Arguments& arguments);

}  // namespace leapslide::query
