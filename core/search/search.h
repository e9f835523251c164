// The searches, with A* in a_star.h. Each finds a shortest path from the search state's position.
#pragma once

#include "puzzle/search.h"
#include "puzzle/search_state.h"

namespace leapslide {

Outcome breadth_first(const SearchState& start, Search& search);

// `goal` is `start.from_goal()`. With `may_give_up`, it does so if its layers grow too fast.
Outcome bidirectional(const SearchState& start, const SearchState& goal, Search& search,
                      bool may_give_up);

// `walker` is `start.set_walker()`.
Outcome frontier_search(SetWalker& walker, const SearchState& start, Search& search);

Outcome ida_star(const SearchState& start, Search& search);
Outcome branch_and_bound(const SearchState& start, Search& search);

// Follows an exact table down from `distance`, the ranker's own. Throws DatabaseError if no
// move leads closer.
std::vector<Move> descend(Ranker& ranker, TableReader& table, Distance distance);

}  // namespace leapslide
