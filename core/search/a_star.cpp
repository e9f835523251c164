#include "search/a_star.h"

#include <utility>

namespace leapslide {

AStar::AStar(const SearchState& start, Search& search, unsigned weight)
    : search_(search),
      weight_(weight),
      longest_run_(start.heuristic() + std::uint64_t{1}),
      nodes_(start, search, /*use_bounds=*/true),
      open_(search.budget) {
  open({NodeStore::kStart, 0, start.heuristic()});
}

void AStar::open(NodeStore::Child child) {
  if (child.bound == kInfinite) return;
  open_.push(child.depth + std::uint64_t{weight_} * child.bound, child.bound,
             {child.node, child.depth});
}

Outcome AStar::run() {
  std::vector<OpenList::Entry> entries;
  std::vector<NodeStore::Node> batch;
  std::uint64_t cost = 0;
  std::uint64_t expanded_at_cost = 0;
  while (!open_.empty()) {
    if (search_.should_stop()) return Outcome::kGaveUp;
    if (open_.least_cost() > cost) expanded_at_cost = 0;
    cost = std::max(cost, open_.least_cost());
    if (weight_ == 1) search_.prove(cost);

    // If this cost is the solution's, the first few nodes tend to lead straight to it. So each
    // cost starts with small batches: the smaller, the more of them that run would take.
    open_.pop(nodes_.batch_size(expanded_at_cost + nodes_.size() / (4 * longest_run_)), entries);
    batch.clear();
    for (const auto [node, depth] : entries) {
      if (depth == nodes_.depth(node)) batch.push_back(node);
    }
    expanded_at_cost += batch.size();
    if (const auto goal = nodes_.expand(batch)) {
      search_.path = nodes_.path_to(*goal);
      return Outcome::kFound;
    }
    // Backwards, so that the children of the first parent come out first.
    const std::span<const NodeStore::Child> children = nodes_.children();
    for (std::size_t child = children.size(); child-- > 0;) open(children[child]);
  }
  return Outcome::kExhausted;
}

void AStar::change_bounds(const SearchState& start) {
  nodes_.change_heuristic(start);
  longest_run_ = start.heuristic() + std::uint64_t{1};
  const std::unique_ptr<SearchState> state = start.clone();
  std::vector<OpenList::Entry> entries;
  for (OpenList old = std::exchange(open_, OpenList(search_.budget)); !old.empty();
       search_.report()) {
    old.pop(4096, entries);
    for (const auto [node, depth] : entries) {
      state->load(nodes_.key(node));
      if (depth == nodes_.depth(node)) open({node, depth, state->heuristic()});
    }
  }
}

}  // namespace leapslide
