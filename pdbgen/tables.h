// How pdbgen's commands get at the stored tables that a command line names.
#pragma once

#include "base/budget.h"
#include "cli/arguments.h"
#include "puzzle/space.h"
#include "store/writer.h"

namespace leapslide::pdbgen {

using Names = std::vector<std::string>;

cli::Options selection_options();  // --db, --json, --metric and the limits

// The stored tables that the operands stand for, sorted; with no operand, all of them. An operand
// is a table's name, or its beginning up to a colon, as huarong is of huarong:piece. With
// --metric, only that metric's tables count. Throws InputError if an operand stands for none.
Names select_tables(const Database& database, const cli::Arguments& arguments,
                    const Budget& budget = unlimited_budget());

// Whether the operand is a set with a size, such as tiles:4x4, which is also a puzzle.
bool names_set_and_puzzle(const cli::Arguments& arguments);

// Whether a table has the layout that this program would give it.
bool fits(const TableInfo& info, const Space& space);
// The space of a stored table, or null if its family is unknown. A misfit is a DatabaseError.
std::unique_ptr<Space> space_of_stored(const Database& database, const TableInfo& info);

// Waits for the other writers, saying so once, for as long as `budget` allows.
// The writer keeps to that budget, and must not outlive it.
std::unique_ptr<Writer> start_writing(const std::filesystem::path& file, const Budget& budget);

// Only the first call says it.
void tell_damaged(const std::filesystem::path& file);

}  // namespace leapslide::pdbgen
