// Sets each bound against the true distances of a puzzle's whole space.
#pragma once

#include "puzzle/model.h"

namespace leapslide {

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
