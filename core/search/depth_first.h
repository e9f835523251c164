// The bounded depth-first pass that IDA* and branch and bound are made of.
#pragma once

#include "base/pacer.h"
#include "search/search.h"
#include "search/transposition_table.h"

namespace leapslide {

// Moves one search state in place, on a stack of its own, as a path may be millions of moves long.
class alignas(64) DepthFirst {
 public:
  // Called now and then with the nodes expanded since the last call. False ends the pass.
  using Pulse = std::function<bool(std::uint64_t nodes)>;
  enum class Stop : std::uint8_t { kNotYet, kGoal, kDeepest, kDone, kInterrupted };

  DepthFirst(const SearchState& start, Search& search, Pulse pulse);
  DepthFirst(const DepthFirst&) = delete;
  DepthFirst& operator=(const DepthFirst&) = delete;
  // Adds to the search's account what no pulse has, so that it is whole even after a LimitError.
  ~DepthFirst();

  // Begins a pass below the position that `prefix` leads to, over the nodes whose depth plus
  // bound is within `limit`. Nodes as deep as `deepest` are stopped at and not expanded.
  void begin(std::span<const Move> prefix, Distance limit, Distance deepest = kInfinite);
  // Goes on to the next stop.
  Stop resume();
  // Expands one node and moves to the next, for a caller that takes several passes in turn.
  Stop step();
  // Reports the nodes that a pass has expanded so far. False if it should end.
  bool pulse();
  void lower_limit(Distance limit) { limit_ = limit; }

  std::vector<Move> path() const { return {path_.begin(), path_.end()}; }
  // The least cost that this pass has found past its limit; kInfinite if none.
  Distance next_limit() const { return next_limit_; }

 private:
  struct Branch {
    Move move;
    Distance bound;
  };
  struct Level {
    std::size_t first_branch;
    std::uint64_t expanded_before;
  };

  Stop visit();
  void expand();
  bool move_on();
  void step_back();

  std::unique_ptr<SearchState> state_;
  Search& search_;
  Pulse pulse_;
  Pacer pacer_;
  Reservation held_;
  std::optional<TranspositionTable> transpositions_;
  CountedVector<Move> path_;
  CountedVector<Level> levels_;     // one for each expanded node on the path
  CountedVector<Branch> branches_;  // not yet taken, each level's best last
  std::vector<Move> moves_;
  std::vector<Distance> bounds_;
  std::size_t root_depth_ = 0;
  Distance limit_ = 0, next_limit_ = kInfinite, deepest_ = kInfinite;
  Distance unvisited_ = kInfinite;  // the bound of the state's node, until it is visited
  std::uint64_t expanded_ = 0, reported_ = 0;
};

}  // namespace leapslide
