// Draws pieces as text, quickly enough for every position of a table.
#pragma once

#include <algorithm>
#include <array>
#include <span>

#include "blocks/layout.h"

namespace leapslide::blocks {

// Pieces are numbered from 0: first the named ones as they come, then the others in reading order.
class Sketch {
 public:
  Sketch(unsigned rows, unsigned columns, const Cells& walls) : rows_(rows), columns_(columns) {
    std::fill_n(marks_.begin(), rows * columns, kEmpty);
    for (const Cell cell : Ones(walls)) marks_[cell] = kWall;
  }

  template <class Bits>
  void add_named(Bits cells) {
    for (const Cell cell : Ones(cells)) marks_[cell] = kNamed + named_;
    ++named_;
  }

  // These add a piece on each of `anchors`. The anchor is bit 0 of `shape`.
  template <class Bits>
  void add_named(Bits shape, Bits anchors) {
    for (const Cell anchor : Ones(anchors)) add_named(shape << anchor);
  }
  template <class Bits>
  void add(Bits shape, Bits anchors) {
    for (const unsigned offset : Ones(shape)) {
      for (const Cell anchor : Ones(anchors)) marks_[anchor + offset] = kUnnamed + offset;
    }
  }

  // Adds so many kinds, the `named` ones first. `pieces_of(kind)` gives its shape and its anchors.
  template <class PiecesOf>
  void add_kinds(std::span<const unsigned> named, unsigned kinds, const PiecesOf& pieces_of) {
    for (const unsigned kind : named) add_named(pieces_of(kind).first, pieces_of(kind).second);
    for (unsigned kind = 0; kind < kinds; ++kind) {
      if (std::ranges::count(named, kind) == 0) add(pieces_of(kind).first, pieces_of(kind).second);
    }
  }

  // Both append the board: with the default names, or with one of `names` for each piece.
  void write(std::string& out) const;
  void write(std::span<const std::string_view> names, std::string& out) const;

 private:
  // A cell of a named piece is marked with its number, and of another with the way to its anchor.
  enum Mark : std::uint16_t { kEmpty, kWall, kNamed, kUnnamed = kNamed + kMaxCells };
  using Marks = std::array<std::uint16_t, kMaxCells>;

  // Marks every piece as a named one, and returns their number.
  unsigned number_all(Marks& numbered) const;

  unsigned rows_, columns_, named_ = 0;
  Marks marks_;
};

}  // namespace leapslide::blocks
