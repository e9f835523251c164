// The searches, with A* in a_star.h. Each finds a shortest path from the search state's position.
#pragma once

#include "base/budget.h"
#include "puzzle/search_state.h"

namespace leapslide {

// One search's limits and results. The results are right even if the search throws LimitError.
struct Search {
  Budget& budget;
  std::uint64_t node_limit = 0;  // give up once `expanded` passes this; 0 for never

  Distance ceiling = kInfinite;  // a known path's length; give up on proving none shorter
  std::uint64_t expanded = 0;
  std::uint64_t stored = 0;  // the most positions held at once
  Distance lower_bound = 0;  // no path is shorter than this
  std::vector<Move> path;

  bool should_stop() const {
    return (node_limit != 0 && expanded > node_limit) || lower_bound >= ceiling;
  }
  void prove(Distance at_least) { lower_bound = std::max(lower_bound, at_least); }
  void report() const { budget.report({{}, lower_bound, expanded}); }
};

enum class Outcome : std::uint8_t { kFound, kExhausted, kGaveUp };

Outcome breadth_first(const SearchState& start, Search& search);

Outcome ida_star(const SearchState& start, Search& search);
Outcome branch_and_bound(const SearchState& start, Search& search);

// Follows an exact table down from `distance`, the ranker's own. Throws DatabaseError if no
// move leads closer.
std::vector<Move> descend(Ranker& ranker, TableReader& table, Distance distance);

}  // namespace leapslide
