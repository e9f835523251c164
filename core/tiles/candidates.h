// The bounds of a search on tiles, and the tables that could serve it.
#pragma once

#include "puzzle/abstractions.h"
#include "tiles/board.h"

namespace leapslide::tiles {

inline constexpr std::array kBounds{BoundInfo{"misplaced"}, BoundInfo{"manhattan"},
                                    BoundInfo{"conflicts"}, BoundInfo{"pairs", false},
                                    BoundInfo{kPatternBound}};

// With the strongest formula among the bounds.
std::unique_ptr<SearchState> start_without_tables(const Position& start, BoundNames bounds);

// Each set of patterns from the weakest up, then the exact table if the board can be ranked.
Candidates candidates_for(const Position& start, BoundNames bounds);

}  // namespace leapslide::tiles
