// Breadth-first heuristic search (Zhou and Hansen) on sets of positions, in a few bytes for each.
#include <cmath>
#include <map>
#include <utility>

#include "frontier/frontier.h"
#include "search/reached_nodes.h"
#include "search/search.h"

namespace leapslide {
namespace {

PositionSet first_of(const PositionSet& set) { return {set.key, set.members & -set.members}; }

// A position of `layer` that is one move from `child`. It is the same whatever the threads did.
PositionSet parent_in(const Layer& layer, PositionSet child, SetWalker& walker) {
  SetWalker::Expansion around;
  walker.expand({&child, 1}, 0, kInfinite, around);
  std::map<DoubleWord, DoubleWord> neighbours;
  for (const auto [key, members] : around.children) neighbours[key] |= members;
  SetWalker::Sets buffer;
  for (const auto& neighbour : neighbours) {
    PositionSet met{neighbour.first, 0};
    layer.read(layer.part_of_hash(hash_of(met.key)), buffer, [&](auto sets) {
      for (const PositionSet& set : sets) {
        if (set.key == met.key) met.members = set.members & neighbour.second;
      }
    });
    if (met.members != 0) return first_of(met);
  }
  throw std::logic_error("a position has no parent in the layer before it");
}

// `goal` is in the last layer that was expanded.
std::vector<Move> path_to(const PositionSet& goal, const Frontier& frontier, SetWalker& walker,
                          const SearchState& start) {
  const std::size_t words = start.key_words();
  std::vector<Word> keys(frontier.next_depth() * words);
  std::vector<const Word*> trail(frontier.next_depth());
  PositionSet here = first_of(goal);
  for (Distance depth = frontier.next_depth(); depth-- > 0;) {
    walker.write_key(here, &keys[depth * words]);
    trail[depth] = &keys[depth * words];
    if (depth > 0) here = parent_in(frontier.expanded_at(depth - 1), here, walker);
  }
  return moves_along(trail, start);
}

// Each pass reads all that the earlier ones have expanded, and the last one overshoots. Both cost
// little if each pass adds about a third.
Distance next_step(Distance step, std::uint64_t before, std::uint64_t now) {
  constexpr double kGrowth = 1.35;
  const double rise = std::log((static_cast<double>(now) + 1) / (static_cast<double>(before) + 1));
  return std::lround(std::clamp(step * std::log(kGrowth) / std::max(rise, 0.01), 1.0, 2.0 * step));
}

}  // namespace

Outcome frontier_search(SetWalker& walker, const SearchState& start, Search& search) {
  Frontier frontier(walker, search.budget);
  std::uint64_t expanded = 0;
  for (Distance step = 1, limit = walker.has_heuristic() ? search.lower_bound : kInfinite;;) {
    const std::uint64_t before = expanded;
    std::uint64_t deferred = 0;
    Distance least_deferred = kInfinite;
    for (frontier.begin_next_pass(); !frontier.pass_is_over();) {
      if (search.should_stop()) return Outcome::kGaveUp;
      const Frontier::Advance layer = frontier.advance(limit);
      search.expanded += layer.expanded;
      expanded += layer.expanded;
      deferred += layer.deferred;
      search.stored = std::max(search.stored, expanded + deferred);
      if (!layer.goals.empty()) {
        search.path =
            path_to(std::ranges::min(layer.goals, {}, &PositionSet::key), frontier, walker, start);
        return Outcome::kFound;
      }
      // A shortest path goes through a position that was put off, or else on to the next depth.
      least_deferred = std::min(least_deferred, layer.least_deferred);
      search.prove(std::min(least_deferred, frontier.next_depth()));
      search.report();
    }
    if (least_deferred == kInfinite) return Outcome::kExhausted;
    search.prove(least_deferred);
    step = next_step(step, before, expanded);
    limit = std::max(limit + step, least_deferred);
  }
}

}  // namespace leapslide
