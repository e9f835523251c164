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
  using Reporter = std::function<bool(std::uint64_t nodes)>;
  enum class Stop : std::uint8_t { kRunning, kGoal, kMaxDepth, kDone, kInterrupted };

  DepthFirst(const SearchState& start, Search& search, Reporter reporter);
  DepthFirst(const DepthFirst&) = delete;
  DepthFirst& operator=(const DepthFirst&) = delete;
  // Adds the nodes not yet reported to `search`, so that it is right even after a LimitError.
  ~DepthFirst();

  // Begins a pass below the position that `prefix` leads to, over the nodes whose f = g + h
  // is within `threshold`. It stops at each node of `max_depth`, and does not expand it.
  void begin(std::span<const Move> prefix, Distance threshold, Distance max_depth = kInfinite);
  // Goes on to the next stop.
  Stop resume();
  // Expands one node and moves to the next, for a caller that takes several passes in turn.
  Stop step();
  // Call it a while after one step and before the next.
  void fetch_ahead() { state_->fetch_ahead(); }
  // Reports the nodes that a pass has expanded so far. False if it should end.
  bool report();
  void lower_threshold(Distance threshold) { threshold_ = threshold; }

  std::vector<Move> path() const { return {path_.begin(), path_.end()}; }
  // The least f that this pass has cut off; kInfinite if none.
  Distance next_threshold() const { return next_threshold_; }

 private:
  struct Branch {
    Move move;
    Distance h;
  };
  struct Level {
    std::size_t first_branch;
    std::uint64_t expanded_before;
  };

  Stop visit();
  void expand();
  bool take_next_branch();
  void step_back();

  std::unique_ptr<SearchState> state_;
  Search& search_;
  Weight weight_;
  Reporter reporter_;
  Pacer pacer_;
  Reservation held_;
  std::optional<TranspositionTable> transpositions_;
  CountedVector<Move> path_;
  CountedVector<Level> levels_;     // one for each expanded node on the path
  CountedVector<Branch> branches_;  // not yet taken, each level's best last
  std::vector<Move> moves_;
  std::vector<Distance> heuristics_;
  std::size_t root_depth_ = 0;
  Distance threshold_ = 0, next_threshold_ = kInfinite, max_depth_ = kInfinite;
  Distance unvisited_h_ = kInfinite;  // h of the current node; kInfinite once that is visited
  std::uint64_t expanded_ = 0, reported_ = 0;
};

}  // namespace leapslide
