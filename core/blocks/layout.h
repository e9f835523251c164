// A sliding-block puzzle as the user gave it.
#pragma once

#include <leapslide.h>

#include "blocks/piece_type.h"

namespace leapslide::blocks {

struct Block {
  std::string name;  // several blocks may share one, as four soldiers do
  Cells cells = 0;   // connected
  Cells goal = 0;    // the same shape, or none if it may end anywhere
  Mobility mobility;
  bool operator==(const Block&) const = default;
};

// Blocks and walls do not overlap, nor do goals and walls. No block lies on a cell that is barred
// to it, and some block has a goal.
struct Layout {
  unsigned rows = 0, columns = 0;
  Cells walls = 0;
  std::vector<Block> blocks;
  bool operator==(const Layout&) const = default;
};

// A, B, C…: the one-character name of block number `index` where the user gave none.
std::string_view default_name(unsigned index);

// The position and its goal as text that `parse` reads back. No notation states a mobility.
std::string write_board(const Layout& layout);
std::string write_goal(const Layout& layout);
// With default names: the blocks that have goals first, then the rest in reading order.
std::string write_nameless(const Layout& layout);

}  // namespace leapslide::blocks
