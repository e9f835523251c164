// The pieces of the standard board, given by counts.
#pragma once

#include "cli/arguments.h"

namespace leapslide::query {

cli::Options piece_count_options();

// Some position with these pieces, or nothing if no count was given.
// Throws InputError if they do not fit.
std::optional<std::string> read_piece_counts(const cli::Arguments& arguments);

}  // namespace leapslide::query
