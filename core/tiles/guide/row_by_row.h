#pragma once

#include "tiles/board.h"

namespace leapslide::tiles {

// Solves a board as people do, a row or a column at a time. That always works, in about twice the
// fewest moves. Nothing if parity forbids it.
std::optional<std::vector<Move>> solve_row_by_row(const Arrangement& start);

}  // namespace leapslide::tiles
