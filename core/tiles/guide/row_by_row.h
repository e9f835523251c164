#pragma once

#include "tiles/board.h"

namespace leapslide::tiles {

enum class Extent : std::uint8_t { kOneLine, kWholeBoard };

// Solves a board as people do, a row or a column at a time. That always works, in two or three
// times the fewest moves. The board must be solvable.
std::vector<Move> solve_row_by_row(const Arrangement& start, Extent extent);

}  // namespace leapslide::tiles
