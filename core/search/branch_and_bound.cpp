#include "search/a_star.h"
#include "search/depth_first.h"

namespace leapslide {
namespace {

constexpr unsigned kGreed = 3;  // the weight of the search for a first solution

}  // namespace

// The upper bound is always the length of a solution in hand, so pruning every path that cannot
// beat it leaves that solution, or a shorter one.
Outcome branch_and_bound(const SearchState& start, Search& search) {
  if (start.heuristic() != kInfinite) search.prove(start.heuristic());
  if (const Outcome first = AStar(start, search, kGreed).run(); first != Outcome::kFound)
    return first;

  DepthFirst pass(start, search, [&](std::uint64_t nodes) {
    search.expanded += nodes;
    search.report();
    return !search.should_stop();
  });
  pass.begin({}, search.path.size());
  while (search.path.size() > search.lower_bound) {
    pass.lower_limit(search.path.size() - 1);
    const DepthFirst::Stop stop = pass.resume();
    if (stop == DepthFirst::Stop::kInterrupted) return Outcome::kGaveUp;
    if (stop == DepthFirst::Stop::kDone) break;
    search.path = pass.path();
  }
  return Outcome::kFound;
}

}  // namespace leapslide
