// How shapes slide on a board of bits. `Bits` is Word for up to 64 cells, else DoubleWord.
#pragma once

#include <leapslide.h>

#include <array>

#include "blocks/piece_type.h"

namespace leapslide::blocks {

// A piece type, prepared for one board. A piece's anchor is its first cell in reading order.
template <class Bits>
struct Shape {
  Bits cells = 0;    // with the anchor at bit 0
  Bits anchors = 0;  // where it lies wholly on cells that it may enter
  // For each direction, those of `cells` that a step moves onto new ground.
  std::array<Bits, 4> leading{};
  // For each direction, the anchors on which a step may end: none if the piece may not go that way.
  std::array<Bits, 4> arrivals{};
  Axes axes = Axes::kBoth;

  constexpr Bits at(Cell anchor) const { return cells << anchor; }
  // The product adds up a copy of `cells` for each anchor. Pieces never overlap, so nothing
  // carries.
  constexpr Bits covered_by(Bits pieces) const { return pieces * cells; }
  constexpr Bits fits_in(Bits room) const { return anchors & all_within(cells, room); }
  // The anchors at which it would share a cell with `others`.
  constexpr Bits touching(Bits others) const { return ~all_within(cells, ~others); }

  // The anchors that put every one of `offsets`, which is not empty, inside `room`.
  static constexpr Bits all_within(Bits offsets, Bits room) {
    Bits found = ~Bits{0};
    // A shift of two words is much cheaper when it is known to be by less than one.
    for (const unsigned offset : Ones(low_half(offsets))) found &= room >> offset % 64;
    if constexpr (sizeof(Bits) > sizeof(Word)) {
      for (const unsigned offset : Ones(high_half(offsets))) found &= room >> 64 >> offset % 64;
    }
    return found;
  }

  bool operator==(const Shape&) const = default;
};

template <class Bits>
class Grid {
 public:
  constexpr Grid(unsigned rows, unsigned columns, Bits walls)
      : rows_(rows), columns_(columns), floor_(low_bits<Bits>(rows * columns) & ~walls) {
    for (unsigned row = 0; row < rows; ++row) first_column_ |= bit<Bits>(row * columns);
    last_column_ = first_column_ << (columns - 1);
  }

  constexpr unsigned rows() const { return rows_; }
  constexpr unsigned columns() const { return columns_; }
  constexpr unsigned size() const { return rows_ * columns_; }
  constexpr Bits floor() const { return floor_; }

  // Cells that would cross a side or the top are lost; the caller masks the bottom.
  constexpr Bits shifted(Bits cells, Direction direction) const {
    // With two rows or more, a row has at most 64 cells.
    if (direction == kUp) return rows_ == 1 ? 0 : cells >> 1 >> (columns_ - 1) % 64;
    if (direction == kDown) return rows_ == 1 ? 0 : cells << 1 << (columns_ - 1) % 64;
    return direction == kLeft ? (cells & ~first_column_) >> 1 : (cells & ~last_column_) << 1;
  }
  constexpr Bits around(Bits cells) const {
    return shifted(cells, kUp) | shifted(cells, kDown) | shifted(cells, kLeft) |
           shifted(cells, kRight);
  }

  constexpr Bits mirrored(Bits cells) const {
    Bits image = 0;
    for (const Cell cell : Ones(cells))
      image |= bit<Bits>(cell + columns_ - 1 - 2 * (cell % columns_));
    return image;
  }

  constexpr Shape<Bits> shape_of(const PieceType& type) const {
    const auto cells = static_cast<Bits>(type.outline);
    const Cell anchor = lowest(cells);
    Shape<Bits> shape{.cells = cells >> anchor, .axes = type.mobility.axes};
    // An anchor may go only as far to either side as keeps the piece from wrapping round.
    Bits columns = column_of(anchor);
    for (Bits piece = cells; (piece & first_column_) == 0; piece >>= 1) columns |= columns >> 1;
    for (Bits piece = cells; (piece & last_column_) == 0; piece <<= 1) columns |= columns << 1;
    const Bits allowed = floor_ & ~static_cast<Bits>(type.mobility.barred);
    shape.anchors = columns & Shape<Bits>::all_within(shape.cells, allowed);
    for (const Direction direction : kDirections) {
      const auto opposite = static_cast<Direction>(direction ^ 1);
      shape.leading[direction] = (cells & ~shifted(cells, opposite)) >> anchor;
      shape.arrivals[direction] = allows(shape.axes, direction) ? shape.anchors : 0;
    }
    return shape;
  }

  // Those of `pieces` that can take a step into `gaps`.
  constexpr Bits movable(const Shape<Bits>& shape, Bits pieces, Bits gaps) const {
    const auto from = [&](Direction direction, Direction opposite) {
      return shifted(
          shape.arrivals[direction] & Shape<Bits>::all_within(shape.leading[direction], gaps),
          opposite);
    };
    return pieces &
           (from(kUp, kDown) | from(kDown, kUp) | from(kLeft, kRight) | from(kRight, kLeft));
  }

  // The anchors that one move can take the piece at `from` to. In the piece metric a whole path
  // is one move, so the searches never see the places that it only passes through.
  constexpr Bits destinations(const Shape<Bits>& shape, Cell from, Bits gaps, Metric metric) const {
    const Bits start = bit<Bits>(from);
    Bits open = shape.fits_in(gaps | shape.at(from)) & ~start;
    if (shape.axes != Axes::kBoth) [[unlikely]]
      open &= rail_through(from, shape.axes);
    Bits reached = around(start) & open;
    if (metric == Metric::kStep || reached == open) return reached;
    if (metric == Metric::kSlide) {
      for (const Direction direction : kDirections) {
        for (Bits at = start; (at = shifted(at, direction) & open) != 0;) reached |= at;
      }
      return reached;
    }
    for (Bits fresh = reached; (fresh = around(fresh) & open & ~reached) != 0;) reached |= fresh;
    return reached;
  }

  // Calls `visit(move)` for every move of each of `pieces`.
  template <class Visit>
  constexpr void for_each_move(const Shape<Bits>& shape, Bits pieces, Bits gaps, Metric metric,
                               const Visit& visit) const {
    for (const Cell from : Ones(movable(shape, pieces, gaps))) {
      for (const Cell to : Ones(destinations(shape, from, gaps, metric))) visit(Move{from, to});
    }
  }

  // For each direction, the cells that must be gaps for a step from `from`. A step that is never
  // legal asks for every cell.
  constexpr std::array<Bits, 4> fronts(const Shape<Bits>& shape, Cell from) const {
    std::array<Bits, 4> cells{};
    for (const Direction direction : kDirections) {
      const Bits to = shifted(bit<Bits>(from), direction) & shape.arrivals[direction];
      cells[direction] = to != 0 ? shape.leading[direction] * to : ~Bits{0};
    }
    return cells;
  }

 private:
  constexpr Bits row_of(Cell cell) const {
    return low_bits<Bits>(columns_) << (cell - cell % columns_);
  }
  constexpr Bits column_of(Cell cell) const { return first_column_ << cell % columns_; }
  // The cells to which a piece that lacks an axis keeps its anchor.
  constexpr Bits rail_through(Cell anchor, Axes axes) const {
    if (axes == Axes::kNeither) return 0;
    return axes == Axes::kHorizontal ? row_of(anchor) : column_of(anchor);
  }

  unsigned rows_, columns_;
  Bits floor_, first_column_ = 0, last_column_ = 0;
};

}  // namespace leapslide::blocks
