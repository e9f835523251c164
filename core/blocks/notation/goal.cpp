// Gives a board its goal.
#include "blocks/notation/readers.h"

namespace leapslide::blocks {
namespace {

// Whether `to` is `from` moved as a whole, without wrapping round the edge.
bool same_shape(Cells from, Cells to, unsigned columns) {
  if (from >> lowest(from) != to >> lowest(to)) return false;
  const unsigned shift = lowest(to) % columns - lowest(from) % columns;
  for (; from != 0; from &= from - 1, to &= to - 1) {
    if (lowest(to) % columns - lowest(from) % columns != shift) return false;
  }
  return true;
}

// The block that a cell of the goal names, or null if the cell is empty.
Block* goal_block(std::string_view name, Cell cell, Layout& layout) {
  std::vector<Block>& blocks = layout.blocks;
  auto block = std::ranges::find(blocks, name, &Block::name);
  if (block == blocks.end()) {
    if (marks_empty(name)) return nullptr;
    block = std::ranges::find_if(
        blocks, [&](const Block& other) { return same_but_for_case(other.name, name); });
  }
  if (block == blocks.end()) {
    throw error_at(cell, layout.columns, "row {}, column {} of the goal: the board has no piece {}",
                   excerpt(name));
  }
  if (std::ranges::count(blocks, block->name, &Block::name) > 1) {
    throw error_at(cell, layout.columns,
                   "row {}, column {} of the goal: several pieces are named {}; give the one that "
                   "must arrive its own name, or write . here",
                   name);
  }
  return &*block;
}

void read_goal(const TextGrid& grid, Layout& layout) {
  const bool list = grid.rows() == 1 && grid.size() == layout.rows * layout.columns;
  if (!list && (grid.rows() != layout.rows || grid.columns() != layout.columns)) {
    throw InputError(say("the goal has {} rows of {} cells, but the board has {} rows of {}",
                         grid.rows(), grid.columns(), layout.rows, layout.columns));
  }
  for (Block& block : layout.blocks) block.goal = 0;
  for (const TextGrid::Group& group : grid.groups()) {
    const std::string_view name = group.name();
    if (name == ".") continue;
    if (has_only(name, "#")) {
      if ((group.cells & ~layout.walls) == 0) continue;
      throw error_at(lowest(group.cells & ~layout.walls), layout.columns,
                     "row {}, column {} of the goal: the board has no wall here");
    }
    Block* block = goal_block(name, lowest(group.cells), layout);
    if (block == nullptr) continue;
    if ((group.cells & layout.walls) != 0) {
      throw error_at(lowest(group.cells & layout.walls), layout.columns,
                     "row {}, column {} of the goal: piece {} is on a wall", name);
    }
    block->goal |= group.cells;
  }

  bool any = false;
  for (const Block& block : layout.blocks) {
    if (block.goal == 0) continue;
    any = true;
    if (!same_shape(block.cells, block.goal, layout.columns)) {
      throw error_at(lowest(block.goal), layout.columns,
                     "row {}, column {} of the goal: piece {} has another shape on the board",
                     block.name);
    }
  }
  if (!any) throw InputError(say("the goal shows no piece; draw the pieces that must arrive"));
}

void set_default_goal(Layout& layout) {
  const unsigned columns = layout.columns;
  Block* square = nullptr;
  for (Block& block : layout.blocks) {
    if (count(block.cells) != 4 || !has_shape(block.cells, kSquare, layout)) continue;
    if (square != nullptr) {
      throw InputError(say("both {} and {} are 2x2 pieces; show which must arrive with --goal",
                           square->name, block.name));
    }
    square = &block;
  }
  if (square == nullptr) {
    throw InputError(say("the board has no 2x2 piece; show what must arrive where with --goal"));
  }
  square->goal = rectangle((layout.rows - 2) * columns + columns / 2 - 1, 2, 2, columns);
  if (columns % 2 != 0 || (square->goal & layout.walls) != 0) {
    throw InputError(
        say("piece {} has no place at the bottom centre; show where it must arrive with --goal",
            square->name));
  }
}

}  // namespace

Layout with_goal(Layout layout, const Script& script) {
  if (script.goal != nullptr) {
    read_goal(script.goal->sound_grid(/*goal=*/true), layout);
  } else {
    set_default_goal(layout);
  }
  return layout;
}

}  // namespace leapslide::blocks
