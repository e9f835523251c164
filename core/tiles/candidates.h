// The bounds of a search on tiles, and the tables that could serve it.
#pragma once

#include "puzzle/abstractions.h"
#include "tiles/bounds/lines.h"

namespace leapslide::tiles {

inline constexpr std::array kBounds{BoundInfo{"misplaced"}, BoundInfo{"manhattan"},
                                    BoundInfo{"conflicts"}, BoundInfo{"pairs", false},
                                    BoundInfo{kPatternBound}};
// The admissible formulas come first, in their own order.
inline constexpr std::size_t kFormulas = 3;

Formula strongest_formula(BoundNames bounds);
std::unique_ptr<SearchState> start_without_tables(const Position& start, BoundNames bounds);

// Each set of patterns from the weakest up, then the exact table if the board can be ranked.
Candidates candidates_for(const Position& start, BoundNames bounds);

}  // namespace leapslide::tiles
