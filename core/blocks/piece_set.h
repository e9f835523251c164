// A layout without its names: pieces that can take each other's place are one kind.
#pragma once

#include "blocks/grid.h"
#include "blocks/layout.h"

namespace leapslide::blocks {

// Pieces of one type with no goal, or one piece that has a goal.
struct Kind {
  Cells goal = 0;  // where its one piece must arrive; none for a kind that may end anywhere
  PieceType type;
  unsigned pieces = 0;

  unsigned area() const { return pieces * count(type.outline); }
  auto operator<=>(const Kind&) const = default;  // NOLINT(modernize-use-nullptr): a false alarm
};

struct Board {
  unsigned rows = 0, columns = 0;
  Cells walls = 0;

  bool fits_a_word() const { return rows * columns <= 64; }
  template <class Bits = Cells>
  Grid<Bits> grid() const {
    return {rows, columns, static_cast<Bits>(walls)};
  }
  Cells outline_of(Cells cells) const;
  PieceType type_of(const Block& block) const;
  // The type that moves on the board's mirror image as `type` does on the board.
  PieceType mirrored(const PieceType& type) const;
  bool operator==(const Board&) const = default;
};

struct PieceSet {
  PieceSet(const Layout& layout, Metric how_moves_count);

  // The index of a kind, or nothing.
  std::optional<unsigned> find(Cells goal, const PieceType& type) const;

  Board board;
  Metric metric;
  std::vector<Kind> kinds;     // ascending
  std::vector<Cells> anchors;  // of each kind's pieces
  unsigned gaps = 0;
};

}  // namespace leapslide::blocks
