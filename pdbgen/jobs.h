// Which tables a command line asks for, and whether there is room to make them.
#pragma once

#include "pdbgen/tables.h"

namespace leapslide::pdbgen {

cli::Options job_options();  // --up-to, the puzzle's and the limits

// The tables of the sets and table names among the operands, or the best ones for their puzzle.
Names wanted_tables(const cli::Arguments& arguments, std::uint64_t memory, const Budget& budget);

// Each thread has buffers, so a tight limit means fewer threads rather than a refusal.
unsigned threads_that_fit(const Names& tables, const Budget& budget, unsigned members = 1);

// Throws the LimitError that says what the table would need.
void require_room(const Space& space, std::uint64_t memory, unsigned members = 1);

}  // namespace leapslide::pdbgen
