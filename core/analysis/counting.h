// Counts a puzzle's shortest solutions.
#pragma once

#include <leapslide.h>

namespace leapslide {

// The number of distinct shortest sequences of moves, in decimal. `result` is the solver's answer
// to this puzzle, and not a limit. Throws LimitError.
std::string count_solutions(const Solver& solver, const Puzzle& puzzle, const Result& result,
                            const Limits& limits);

}  // namespace leapslide
