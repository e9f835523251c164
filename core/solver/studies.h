// Questions about a puzzle's whole space, for designers and researchers.
#pragma once

#include "puzzle/problem.h"
#include "puzzle/space.h"

namespace leapslide {

// The name of the smallest exact table that would hold this puzzle. Throws LimitError.
std::string exact_table_of(const Problem& problem);

// As `find_exact`, but nothing if the table holds the puzzle only as a part of a larger one.
std::optional<ExactEntry> own_entry(const Problem& problem, TableSource& tables);

// Calls `use` with the exact table of the positions that have this puzzle's pieces, goal and
// rules: the stored one, or else one generated in memory. Throws LimitError if none fits.
void with_exact_table(const Solver& solver, const Puzzle& puzzle, const Limits& limits,
                      const std::function<void(const Space&, TableReader&, const Ranker&)>& use);

// How one bound compares with the true distances.
struct BoundAudit {
  BoundInfo bound;
  std::uint64_t violations = 0;  // solvable positions on which it overestimates
  std::string example;           // one of those
  Distance example_bound = 0, example_distance = 0;
  Distance at_start = 0;
  double mean = 0;  // over the solvable positions
};

struct Audit {
  std::uint64_t solvable = 0;
  Distance start_distance = 0;
  double mean_distance = 0;
  std::vector<BoundAudit> bounds;
};

// Audits the bounds named in `options`, or all of them, the inadmissible included.
Audit audit(const Solver& solver, const Puzzle& puzzle, const SolveOptions& options);

}  // namespace leapslide
