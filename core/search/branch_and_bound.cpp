#include "search/a_star.h"
#include "search/depth_first.h"

namespace leapslide {
namespace {

constexpr Weight kFirstWeight(3);  // of the A* that finds a first solution

}  // namespace

// The threshold is one less than the length of the best solution so far. A node with a greater f
// leads to no shorter one, so the best solution is a shortest one when the pass ends.
Outcome branch_and_bound(const SearchState& start, Search& search) {
  if (start.heuristic() != kInfinite) search.prove(start.heuristic());
  // An earlier attempt may have left a solution.
  const Outcome first =
      search.path.empty() ? AStar(start, search, kFirstWeight).run() : Outcome::kFound;
  if (first != Outcome::kFound) return first;

  DepthFirst pass(start, search, [&](std::uint64_t nodes) {
    search.expanded += nodes;
    search.report();
    return !search.should_stop();
  });
  pass.begin({}, search.path.size());
  while (search.path.size() > search.lower_bound) {
    pass.lower_threshold(search.path.size() - 1);
    const DepthFirst::Stop stop = pass.resume();
    if (stop == DepthFirst::Stop::kInterrupted) return Outcome::kGaveUp;
    if (stop == DepthFirst::Stop::kDone) break;
    search.path = pass.path();
  }
  return Outcome::kFound;
}

}  // namespace leapslide
