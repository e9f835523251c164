// Draws positions where no exact table can be had, by scrambling the goal and solving the result.
#pragma once

#include "base/budget.h"
#include "puzzle/problem.h"
#include "solver/selection.h"

namespace leapslide {

// `model` must be able to `scramble`, and `selection` have a seed and a count. Throws LimitError.
std::vector<Selected> select_scrambled(const Solver& solver, const Problem& model,
                                       const Selection& selection, Budget& budget);

}  // namespace leapslide
