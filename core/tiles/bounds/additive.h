#pragma once

#include "puzzle/search_state.h"
#include "puzzle/table_source.h"
#include "tiles/bounds/partitions.h"

namespace leapslide::tiles {

// Its bound is the greatest of the partitions' sums. A sum never overestimates, because a move
// is of one tile, and only the table of that tile's group counts it. Throws LimitError.
std::unique_ptr<SearchState> make_search_state(const Position& position, const PatternSet& set,
                                               TableSource& tables);

}  // namespace leapslide::tiles
