#pragma once

#include "search/expander.h"
#include "search/open_list.h"

namespace leapslide {

// Expands nodes in the order of f = g + weight * h, where g counts the moves from the start and h
// is the heuristic. A node is reopened whenever a shorter path reaches it, and counts as a goal
// only when it is expanded. So h must be admissible, but need not be consistent.
class AStar {
 public:
  AStar(const SearchState& start, Search& search, Weight weight = Weight());

  // After giving up it can be run again, and goes on from where it was.
  Outcome run();
  // Uses the heuristic of `start` from here on, and keeps the reached set. `start` must have the
  // same keys as before.
  void change_bounds(const SearchState& start);

 private:
  // The greatest f that has been expanded, and how many nodes have been since f rose to it.
  struct Plateau {
    std::uint64_t f = 0, expanded = 0;
  };

  void open(NodeId node, Distance g, Distance h);
  bool is_stale(OpenList::Entry entry) const;
  std::span<const NodeId> pop_batch();

  Search& search_;
  Weight weight_;
  Distance start_h_;
  ReachedNodes reached_;
  Expander expander_;
  OpenList open_;
  Plateau plateau_;
  std::vector<OpenList::Entry> popped_;
  std::vector<NodeId> batch_;
};

}  // namespace leapslide
