// Gets at the distances of all the positions that have a puzzle's pieces.
#pragma once

#include "puzzle/model.h"
#include "puzzle/space.h"

namespace leapslide {

// The name of the smallest exact table that would hold this puzzle. Throws LimitError.
std::string exact_table_of(const Puzzle& puzzle);

// As `find_exact`, but nothing if the table holds the puzzle only as a part of a larger one.
std::optional<ExactEntry> own_entry(const Puzzle& puzzle, TableSource& tables);

// Calls `use` with the exact table of the positions that have this puzzle's pieces, goal and
// rules: the stored one, or else one generated in memory. Throws LimitError if none fits.
void with_exact_table(const Solver& solver, const Puzzle& puzzle, Budget& budget,
                      const std::function<void(const Space&, TableReader&, const Ranker&)>& use);

}  // namespace leapslide
