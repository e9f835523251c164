#include "tiles/move_automaton.h"

#include <gtest/gtest.h>

#include <set>

namespace leapslide::tiles {
namespace {

// How many arrangements each depth reaches first, and how many paths are left at the last.
std::pair<std::vector<std::size_t>, std::size_t> walk(Shape shape, Cell blank, unsigned depth,
                                                      const MoveAutomaton& automaton) {
  using Node = std::pair<Position, MoveAutomaton::State>;
  std::vector<Node> layer{{Position::solved(shape, blank), MoveAutomaton::kStart}};
  std::set<CellMap> seen{layer[0].first.homes};
  std::vector<std::size_t> fresh(depth);
  for (std::size_t& count : fresh) {
    std::vector<Node> next;
    for (const auto& [position, state] : layer) {
      for (const Cell from : each(position.movable() &
                                  MoveAutomaton::allowed(state, position.blank, shape.columns()))) {
        Node child{position, automaton.after(state, {from, position.blank})};
        child.first.slide(from);
        count += seen.insert(child.first.homes).second ? 1 : 0;
        next.push_back(child);
      }
    }
    layer = std::move(next);
  }
  return {fresh, layer.size()};
}

TEST(MoveAutomaton, LeavesAShortestPathToEveryArrangement) {
  const MoveAutomaton no_return(2), automaton(10);
  for (const auto& [shape, blank, depth] :
       {std::tuple(Shape(2, 3), 0U, 22U), {Shape(3, 3), 4, 16}, {Shape(5, 5), 6, 11}}) {
    const auto [all, all_paths] = walk(shape, blank, depth, no_return);
    const auto [kept, kept_paths] = walk(shape, blank, depth, automaton);
    EXPECT_EQ(kept, all);
    EXPECT_LT(kept_paths, all_paths);
  }
}

}  // namespace
}  // namespace leapslide::tiles
