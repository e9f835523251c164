// Reads block puzzles; docs/notation.md lists the forms. Everything here throws InputError.
#pragma once

#include "blocks/layout.h"
#include "puzzle/text.h"

namespace leapslide::blocks {

// The Huarong board, which a code or 20 cells without row breaks stand for.
inline constexpr unsigned kHuarongRows = 5, kHuarongColumns = 4;
inline constexpr unsigned kHuarongCells = kHuarongRows * kHuarongColumns;

Match recognise(const Text& text);

// A board in any form, with the goal given or, if that is empty, its default goal.
Layout read_layout(const Text& text, std::string_view goal, std::vector<Message>& notes);

// The parts of `read_layout`.
Layout read_board(const Text& text, std::vector<Message>& notes);  // leaves no goal
Layout read_object(std::string_view json);                         // may leave no goal
void read_goal(const Text& text, Layout& layout);
void set_default_goal(Layout& layout);

// The cells of a rectangle that lies within a board of so many columns.
constexpr Cells rectangle(Cell corner, unsigned height, unsigned width, unsigned columns) {
  Cells cells = 0;
  for (unsigned row = 0; row < height; ++row) {
    cells |= low_bits<Cells>(width) << (corner + row * columns);
  }
  return cells;
}

bool is_square(Cells cells, unsigned columns);  // 2x2

// Whether `name`, written on `cells` of a board on which no other name has just one cell, is read
// as a single on each of them.
bool names_singles(std::string_view name, Cells cells, const Layout& layout);

}  // namespace leapslide::blocks
