#include "search/a_star.h"

#include <algorithm>
#include <cassert>
#include <utility>

namespace leapslide {

AStar::AStar(const SearchState& start, Search& search, Weight weight)
    : search_(search),
      weight_(weight),
      start_h_(start.heuristic()),
      reached_(start, search),
      expander_(start, reached_, search, Expander::Aim::kGoalByHeuristic, search.budget.threads()),
      open_(search.budget) {
  open(ReachedNodes::kStart, 0, start_h_);
}

// Some node of a shortest path is always open with its true g. Its f is no more than that path's
// length, so the least f is a lower bound, and a goal that has the least f is a nearest one.
Outcome AStar::run() {
  plateau_ = {};
  while (!open_.empty()) {
    if (search_.should_stop()) return Outcome::kGaveUp;
    const std::uint64_t f = open_.least_f();
    search_.prove(weight_.unweighted(f));

    if (const std::optional<NodeId> goal = expander_.expand(pop_batch())) {
      search_.path = reached_.path_to(*goal, expander_.start());
      assert(search_.path.size() <= f && "the path is no longer than the f that was expanded");
      return Outcome::kFound;
    }
    // Ties go to the newest entry, so the first child is pushed last.
    const std::span<const Expander::Child> children = expander_.improved();
    std::for_each(children.rbegin(), children.rend(),
                  [&](const Expander::Child& child) { open(child.node, child.g, child.h); });
  }
  return Outcome::kExhausted;
}

void AStar::open(NodeId node, Distance g, Distance h) {
  assert(reached_.g(node) <= g && "the reached set has this path or a shorter one");
  if (h == kInfinite) return;  // a dead end
  open_.push(std::uint64_t{g} + weight_.times(h), h, {node, g});
}

// Reopening a node leaves its old entry in the open list.
bool AStar::is_stale(OpenList::Entry entry) const {
  assert(reached_.g(entry.node) <= entry.g && "a node's g only falls");
  return reached_.g(entry.node) < entry.g;
}

// Takes some nodes that all have the least f. If that is the solution's length, the first few tend
// to lead straight to the goal, one batch for each move. So each f starts with small batches: the
// more moves there may be to go, the smaller.
std::span<const NodeId> AStar::pop_batch() {
  const std::uint64_t f = open_.least_f();
  if (f > plateau_.f) plateau_ = {.f = f};
  const std::uint64_t moves_to_go = start_h_ + std::uint64_t{1};
  open_.pop(expander_.batch_size(plateau_.expanded + reached_.size() / (4 * moves_to_go)), popped_);

  batch_.clear();
  for (const OpenList::Entry entry : popped_) {
    assert(entry.g <= f && "h is never negative");
    if (!is_stale(entry)) batch_.push_back(entry.node);
  }
  plateau_.expanded += batch_.size();
  return batch_;
}

void AStar::change_bounds(const SearchState& start) {
  constexpr std::size_t kEntriesPerReport = 4096;
  expander_.change_heuristic(start);
  start_h_ = start.heuristic();
  const std::unique_ptr<SearchState> state = start.clone();
  OpenList old = std::exchange(open_, OpenList(search_.budget));
  while (!old.empty()) {
    old.pop(kEntriesPerReport, popped_);
    for (const OpenList::Entry entry : popped_) {
      if (is_stale(entry)) continue;
      state->load(reached_.key(entry.node));
      open(entry.node, entry.g, state->heuristic());
    }
    search_.report();
  }
}

}  // namespace leapslide
