// Draws positions where no exact table can be had, by scrambling the goal and solving the result.
#pragma once

#include "analysis/selection.h"
#include "base/budget.h"
#include "puzzle/model.h"

namespace leapslide {

// `model` must be able to `scramble`, and `selection` have a seed and a count. Throws LimitError.
std::vector<Selected> select_scrambled(const Solver& solver, const Puzzle& model,
                                       const Selection& selection, Budget& budget);

}  // namespace leapslide
