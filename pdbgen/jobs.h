// Which tables a command line asks for, and whether there is room to make them.
#pragma once

#include "pdbgen/tables.h"
#include "retrograde/sizing.h"

namespace leapslide::pdbgen {

cli::Options job_options();  // --up-to, the puzzle's and the limits

// The tables of the sets and table names among the operands, or the best ones for their puzzle.
Names wanted_tables(const cli::Arguments& arguments, std::uint64_t memory);

// Throws the LimitError that says what the table would need.
void require_room(const std::string& table, const Sizing& sizing, std::uint64_t memory);

}  // namespace leapslide::pdbgen
