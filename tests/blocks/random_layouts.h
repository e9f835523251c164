// Seeded, solvable layouts that are small enough for PlainBlocks.
#pragma once

#include <random>

#include "puzzle/metric.h"
#include "tests/blocks/layout_of.h"
#include "tests/blocks/oracle.h"
#include "tests/blocks/plain_blocks.h"

namespace leapslide::blocks {

struct LayoutRecipe {
  unsigned rows = 3, columns = 4, gaps = 2, walls = 0, goals = 1;
  bool restricted = false;  // some blocks get one axis or none, and some a barred cell
};

struct SolvableLayout {
  Layout layout;
  Metric metric;
  std::string trace;  // for the message of a failure
};

inline void restrict_some(std::mt19937& random, Layout& layout) {
  const auto gate = bit<Cells>(random() % (layout.rows * layout.columns));
  for (Block& block : layout.blocks) {
    if (random() % 3 == 0) block.mobility.axes = static_cast<Axes>(random() % 4);
    if (random() % 2 == 0) block.mobility.barred = gate & ~block.cells;
  }
}

// The goal pieces must go where they are in the position farthest from the start.
inline std::vector<SolvableLayout> random_layouts(unsigned seed, std::size_t number,
                                                  const LayoutRecipe& recipe) {
  constexpr std::size_t kFewestPositions = 20, kMostPositions = 250;
  std::mt19937 random(seed);
  std::vector<SolvableLayout> found;
  while (found.size() < number) {
    const auto drawn = leapslide::testing::random_block_case(random, recipe.rows, recipe.columns,
                                                             recipe.gaps, recipe.walls, 0);
    Layout layout = layout_of(*parse(drawn.board, {drawn.goal, "blocks"}));
    if (layout.blocks.size() <= recipe.goals) continue;
    if (recipe.restricted) restrict_some(random, layout);
    for (unsigned index = 0; Block & block : layout.blocks)
      block.goal = index++ < recipe.goals ? block.cells : 0;

    const Metric metric = kMetrics[found.size() % kMetrics.size()];
    const PlainBlocks rules(layout, metric);
    const auto positions = rules.reachable(rules.position_of(layout), kMostPositions);
    if (positions.size() < kFewestPositions || positions.size() > kMostPositions) continue;
    const auto& farthest = positions.back().pieces;
    for (Block& block : std::span(layout.blocks).first(recipe.goals))
      block.goal = std::ranges::find(farthest, block.goal, &PlainPiece::goal)->cells;
    if (layout.blocks[0].goal == layout.blocks[0].cells) continue;
    found.push_back(
        {layout, metric, "layout " + std::to_string(found.size()) + ": " + drawn.board});
  }
  return found;
}

}  // namespace leapslide::blocks
