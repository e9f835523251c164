#include "solver/attempts.h"

namespace leapslide {

Outcome Attempts::run(Algorithm algorithm, const SearchState& start) {
  if (algorithm != Algorithm::kAStar) a_star_.reset();
  if (algorithm == Algorithm::kBfs) return breadth_first(start, search_);
  if (algorithm == Algorithm::kIdaStar) return ida_star(start, search_);
  if (algorithm == Algorithm::kBranchAndBound) return branch_and_bound(start, search_);
  if (a_star_) {
    a_star_->change_bounds(start);
  } else {
    a_star_ = std::make_unique<AStar>(start, search_);
  }
  return run_a_star();
}

// A stronger table adds a few moves to the bounds. That is worth little where the second half
// of the search has raised the lower bound by many, so there it is put off for longer.
Outcome Attempts::run_a_star() {
  constexpr Distance kMovesPerTable = 2, kLongestDelay = 8;
  const std::uint64_t node_limit = search_.node_limit;
  if (node_limit == 0) return a_star_->run();
  search_.node_limit = std::max(node_limit / 2, search_.expanded) + 1;
  if (const Outcome outcome = a_star_->run(); outcome != Outcome::kGaveUp) return outcome;
  const Distance halfway = search_.lower_bound;
  search_.node_limit = node_limit;
  if (const Outcome outcome = a_star_->run(); outcome != Outcome::kGaveUp) return outcome;
  search_.node_limit *=
      std::clamp<Distance>((search_.lower_bound - halfway) / kMovesPerTable, 1, kLongestDelay);
  return a_star_->run();
}

}  // namespace leapslide
