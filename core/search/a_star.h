#pragma once

#include "search/node_store.h"
#include "search/open_list.h"

namespace leapslide {

// A node is opened again whenever a shorter path reaches it, and counts as a goal only when it
// is expanded. So an admissible bound is enough; it need not be consistent.
class AStar {
 public:
  // With a weight above 1 it finds a path sooner, but not always a shortest one.
  AStar(const SearchState& start, Search& search, unsigned weight = 1);

  // After giving up it can be run again, and goes on from where it was.
  Outcome run();
  // Takes other bounds from here on, keeping all that it has found. `start` has the same keys.
  void change_bounds(const SearchState& start);

 private:
  void open(NodeStore::Child child);

  Search& search_;
  unsigned weight_;
  std::uint64_t longest_run_;  // about the most moves from an open node to a goal at equal cost
  NodeStore nodes_;
  OpenList open_;
};

}  // namespace leapslide
