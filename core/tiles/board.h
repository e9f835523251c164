// A board of numbered tiles and one blank. A move slides a tile one cell, into the blank.
#pragma once

#include <leapslide.h>

#include <algorithm>
#include <array>
#include <utility>

#include "base/bits.h"

namespace leapslide::tiles {

inline constexpr unsigned kMinSide = 2, kLongestSide = 16, kMostCells = kLongestSide * kLongestSide;
// A board of more cells is large: it has no bitboards and no tables.
inline constexpr unsigned kMaxCells = 25, kMaxSide = kMaxCells / kMinSide;
inline constexpr unsigned kShortSide = 5;  // that of the largest square which is not large
inline constexpr unsigned kMaxMoves = 4;

using Cells = std::uint32_t;  // a bit for each cell
using CellMap = std::array<std::uint8_t, kMaxCells>;

constexpr Cells only(Cell cell) { return bit<Cells>(cell); }
constexpr Cell highest(Cells cells) { return std::bit_width(cells) - 1; }
constexpr Ones<Word> each(Cells cells) { return Ones<Word>(cells); }
// How many of `cells` come before `cell` in reading order.
inline unsigned count_before(Cells cells, Cell cell) {
  return count(Word{cells & (only(cell) - 1)});
}

class Shape {
 public:
  Shape(unsigned rows, unsigned columns)
      : rows_(rows), columns_(columns), left_edge_(all() / low_bits<Cells>(columns)) {}
  static constexpr bool allows(unsigned side) { return side >= kMinSide && side <= kLongestSide; }

  unsigned rows() const { return rows_; }
  unsigned columns() const { return columns_; }
  unsigned size() const { return rows_ * columns_; }
  Cell last() const { return size() - 1; }
  Cells all() const { return low_bits<Cells>(size()); }
  unsigned row(Cell cell) const { return cell / columns_; }
  unsigned column(Cell cell) const { return cell % columns_; }
  bool is_large() const { return size() > kMaxCells; }
  bool is_long() const { return std::max(rows_, columns_) > kShortSide; }
  // A little less than the factor by which each move multiplies the paths.
  double growth() const {
    const unsigned side = std::min(rows_, columns_);
    return side == 2 ? 1.4 : side == 3 ? 1.9 : 2.2;
  }
  bool operator==(const Shape&) const = default;

  // The letter of a move into the blank, or null unless it is one step.
  const char* path_of(Move move) const;

  // Writes the moves into a blank on this cell, and returns their number.
  std::size_t moves_into(Cell blank, Move* out) const;

  // The cells next to any of `cells`.
  Cells around(Cells cells) const {
    const Cells sideways = (cells << 1 & ~left_edge_) | (cells & ~left_edge_) >> 1;
    return (sideways | cells << columns_ | cells >> columns_) & all();
  }
  // The cells that the blank can reach without moving any of `tiles`.
  Cells region(Cell blank, Cells tiles) const;
  Distance steps_between(Cell one, Cell other) const;
  // The reflections and rotations that map the board onto itself, the identity first.
  std::vector<CellMap> symmetries() const;

 private:
  unsigned rows_, columns_;
  Cells left_edge_;
};

// Whether the tiles can be brought to these homes.
bool parity_allows(Shape shape, std::span<const std::uint8_t> homes, Cell blank);

// A position without its numbers, in which a tile is known by its home: the cell that it has in
// the goal. So all goals with the blank in one place look alike.
struct Position {
  static Position solved(Shape shape, Cell blank);

  Cells movable() const { return shape.around(only(blank)); }
  // Writes the legal moves and returns their number.
  std::size_t moves(Move* out) const {
    std::size_t size = 0;
    for (const Cell from : each(movable())) out[size++] = {from, blank};
    return size;
  }
  // Slides the tile at `from` into the blank.
  void slide(Cell from) {
    std::swap(homes[from], homes[blank]);
    blank = from;
  }

  Cell blank_home() const { return homes[blank]; }
  bool is_solved() const;
  bool is_solvable() const {
    return parity_allows(shape, std::span(homes).first(shape.size()), blank);
  }

  Shape shape;
  Cell blank;
  CellMap homes;  // of what is on each cell
};

// The same for a board of any size.
struct Arrangement {
  static Arrangement of(const Position& position);

  void slide(Cell from) { std::swap(homes[from], homes[std::exchange(blank, from)]); }
  Cell blank_home() const { return homes[blank]; }
  bool is_solvable() const {
    return parity_allows(shape, std::span(homes).first(shape.size()), blank);
  }

  Shape shape;
  Cell blank = 0;
  std::array<std::uint8_t, kMostCells> homes{};
};

// The cells that the blank visits in so many random moves, of which none takes back the last. With
// kInfinite, as many as leave the board quick to solve.
std::vector<Cell> random_walk(Shape shape, Cell blank, Distance moves, Word seed);

}  // namespace leapslide::tiles
