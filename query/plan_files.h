// Carries the rest of a hint's solution to the next run, as a Solver does between its own hints;
// see core/solver/plans.h. They are kept in the user's cache folder.
#pragma once

#include <leapslide.h>

#include <span>

namespace leapslide::query {

// Moves that may be a solution of this puzzle.
std::vector<Move> load_plan(const Puzzle& puzzle);
// Keeps the solution for the position after its first step, or tells the user that it cannot.
void save_plan(const Puzzle& puzzle, std::span<const Step> solution);

}  // namespace leapslide::query
