#include "solver/guided_search.h"

#include <utility>

#include "base/subsets.h"

namespace leapslide {

Outcome GuidedSearch::run(const SearchState& start) try {
  bound_at_doubling_ = 0;  // a new heuristic raises the bound at a stroke
  a_star_ ? a_star_->change_bounds(start) : void(a_star_.emplace(start, search_, search_.weight));
  return run_patiently(start);
} catch (const LimitError&) {
  a_star_.reset();
  search_.budget.check();
  if (!may_hand_over_ || !start.set_walker()) throw;
  return Outcome::kGaveUp;  // it is the memory, of which the frontier search needs less
}

// A stronger table adds a few moves to the heuristic. That is worth little where the second half
// of the attempt has raised the lower bound by many, so there it is put off for longer.
Outcome GuidedSearch::run_patiently(const SearchState& start) {
  constexpr Distance kMovesPerTable = 2, kLongestDelay = 8;
  const std::uint64_t node_limit = search_.node_limit;
  if (node_limit == 0) return run_to(kCountless, start);
  if (const Outcome outcome = run_to(std::max(node_limit / 2, search_.expanded) + 1, start);
      outcome != Outcome::kGaveUp) {
    return outcome;
  }
  const Distance halfway = search_.lower_bound;
  if (const Outcome outcome = run_to(node_limit, start); outcome != Outcome::kGaveUp)
    return outcome;
  const Distance rise = search_.lower_bound - halfway;
  return run_to(node_limit * std::clamp<Distance>(rise / kMovesPerTable, 1, kLongestDelay), start);
}

// Where doubling the nodes raises the lower bound by many moves, bounds prune little, and what
// counts is the cost of a node. The frontier search's cost less.
Outcome GuidedSearch::run_to(std::uint64_t node_limit, const SearchState& start) {
  constexpr Distance kSlowGrowth = 3;
  while (a_star_ && search_.expanded <= node_limit && search_.lower_bound < search_.ceiling) {
    search_.node_limit = std::min(node_limit, next_doubling_);
    if (const Outcome outcome = a_star_->run(); outcome != Outcome::kGaveUp) return outcome;
    if (search_.expanded <= next_doubling_) continue;
    const Distance before = std::exchange(bound_at_doubling_, search_.lower_bound);
    const bool slow = before != 0 && search_.lower_bound >= before + kSlowGrowth;
    next_doubling_ = 2 * search_.expanded;
    if (slow && may_hand_over_ && start.suits_frontier() && start.set_walker()) a_star_.reset();
  }
  return Outcome::kGaveUp;
}

}  // namespace leapslide
