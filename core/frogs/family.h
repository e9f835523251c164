#pragma once

#include "frogs/row.h"
#include "puzzle/family.h"

namespace leapslide::frogs {

extern const Family kFamily;

// `goal` has the same frogs and gaps as `start`. If it is empty, the goal is the left-movers,
// then the gaps, then the right-movers.
std::unique_ptr<Puzzle> make_puzzle(const Row& start, const Row& goal, const Rules& rules);

}  // namespace leapslide::frogs
