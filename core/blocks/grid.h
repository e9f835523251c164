// How shapes slide on a board of bits. `Bits` is the narrowest type that holds the board.
#pragma once

#include <leapslide.h>

#include <algorithm>
#include <array>
#include <span>

#include "blocks/piece_type.h"

namespace leapslide::blocks {

template <class Bits>
constexpr Bits mirror_image(const Bits& cells, unsigned columns) {
  Bits image = 0;
  for (const Cell cell : Ones(cells)) image |= bit<Bits>(cell + columns - 1 - 2 * (cell % columns));
  return image;
}

// A piece type, prepared for one board. A piece's anchor is its first cell in reading order.
template <class Bits>
struct Shape {
  Bits cells = 0;    // with the anchor at bit 0
  Bits anchors = 0;  // where it lies wholly on cells that it may enter
  // For each direction, those of `cells` that a step moves onto new ground.
  std::array<Bits, 4> leading{};
  // For each direction, the anchors on which a step may end: none if the piece may not go that way.
  std::array<Bits, 4> arrivals{};
  Ways ways = Ways::kAll;
  std::array<std::uint16_t, 3> offsets{};  // of the cells after the anchor; 0 past the last
  Bits later_cells = 0;                    // after those

  // A shape is slim if no step needs more than two gaps, and the board fits a word. Then for each
  // direction, the anchors from which it may step, and how far from the anchor those gaps are,
  // modulo 64.
  bool slim = sizeof(Bits) == sizeof(Word);
  std::array<Word, 4> departures{};
  std::array<std::uint8_t, 4> first_gap{}, last_gap{};

  constexpr Bits at(Cell anchor) const { return cells << anchor; }
  // The product adds up a copy of `cells` for each anchor. Pieces never overlap, so nothing
  // carries.
  constexpr Bits covered_by(Bits pieces) const { return pieces * cells; }
  // The first cells are tried with no loop, whose end the CPU could not guess.
  constexpr Bits fits_in(Bits room) const {
    if constexpr (sizeof(Bits) > sizeof(Word)) return anchors & all_within(cells, room);
    const Bits fits = anchors & room & room >> offsets[0] & room >> offsets[1] & room >> offsets[2];
    return later_cells == 0 ? fits : fits & all_within(later_cells, room);
  }
  // The anchors at which it would share a cell with `others`.
  constexpr Bits touching(Bits others) const { return ~all_within(cells, ~others); }

  // The anchors that put every one of `wanted`, which is not empty, inside `room`.
  static constexpr Bits all_within(Bits wanted, Bits room) {
    Bits found = ~Bits{0};
    // A shift of several words is much cheaper when it is known to be by less than one.
    for (unsigned word = 0; word < kBitsIn<Bits> / 64; ++word) {
      for (const unsigned offset : Ones(word_at(wanted, word)))
        found &= room >> 64 * word >> offset % 64;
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
  [[gnu::always_inline]] constexpr Bits shifted(Bits cells, Direction direction) const {
    // With two rows or more, a row has at most half of the bits.
    constexpr unsigned kLongestRow = std::max(kBitsIn<Bits> / 2, 64U);
    if (direction == kUp) return rows_ == 1 ? 0 : cells >> 1 >> (columns_ - 1) % kLongestRow;
    if (direction == kDown) return rows_ == 1 ? 0 : cells << 1 << (columns_ - 1) % kLongestRow;
    return direction == kLeft ? (cells & ~first_column_) >> 1 : (cells & ~last_column_) << 1;
  }
  [[gnu::always_inline]] constexpr Bits around(Bits cells) const {
    return shifted(cells, kUp) | shifted(cells, kDown) | shifted(cells, kLeft) |
           shifted(cells, kRight);
  }

  // Where one step in one of these ways leads.
  [[gnu::always_inline]] constexpr Bits steps_from(Bits cells, Ways ways) const {
    return ways == Ways::kAll ? around(cells) : one_step(cells, ways);
  }

  constexpr Bits mirrored(Bits cells) const { return mirror_image(cells, columns_); }

  constexpr Shape<Bits> shape_of(const PieceType& type) const {
    const auto cells = static_cast<Bits>(type.outline);
    const Cell anchor = lowest(cells);
    Shape<Bits> shape{.cells = cells >> anchor, .ways = type.mobility.ways};
    shape.later_cells = shape.cells & (shape.cells - 1);
    for (std::uint16_t& offset : shape.offsets) {
      if (shape.later_cells == 0) break;
      offset = lowest(shape.later_cells);
      shape.later_cells &= shape.later_cells - 1;
    }
    // An anchor may go only as far to either side as keeps the piece from wrapping round.
    Bits columns = column_of(anchor);
    for (Bits piece = cells; (piece & first_column_) == 0; piece >>= 1) columns |= columns >> 1;
    for (Bits piece = cells; (piece & last_column_) == 0; piece <<= 1) columns |= columns << 1;
    const Bits allowed = floor_ & ~static_cast<Bits>(type.mobility.barred);
    shape.anchors = columns & Shape<Bits>::all_within(shape.cells, allowed);
    for (const Direction direction : kDirections) {
      shape.leading[direction] = (cells & ~shifted(cells, opposite(direction))) >> anchor;
      shape.arrivals[direction] = allows(shape.ways, direction) ? shape.anchors : 0;
      if constexpr (sizeof(Bits) == sizeof(Word)) note_gaps_needed(shape, direction);
    }
    return shape;
  }

  // Those of `pieces` that can take a step into `gaps`.
  constexpr Bits movable(const Shape<Bits>& shape, Bits pieces, Bits gaps) const {
    if constexpr (sizeof(Bits) == sizeof(Word)) {
      Word able = 0;
      for (const Direction way : kDirections) {
        able |= shape.departures[way] & std::rotr(gaps, shape.first_gap[way]) &
                std::rotr(gaps, shape.last_gap[way]);
      }
      if (shape.slim) return pieces & able;
    }
    const auto from = [&](Direction direction) {
      return shifted(
          shape.arrivals[direction] & Shape<Bits>::all_within(shape.leading[direction], gaps),
          opposite(direction));
    };
    return pieces & (from(kUp) | from(kDown) | from(kLeft) | from(kRight));
  }

  // The anchors that one move can take the piece at `from` to. In the piece metric a whole path
  // is one move, so the searches never see the places that it only passes through.
  [[gnu::always_inline]] constexpr Bits destinations(const Shape<Bits>& shape, Cell from, Bits gaps,
                                                     Metric metric) const {
    const Bits start = bit<Bits>(from);
    const Bits open = shape.fits_in(gaps | shape.at(from)) & ~start;
    return reach_from(start, open, shape.ways, metric);
  }
  // Likewise, given the other anchors at which it fits.
  [[gnu::always_inline]] constexpr Bits reach_from(Bits start, Bits open, Ways ways,
                                                   Metric metric) const {
    if (ways != Ways::kAll) [[unlikely]]
      return reach_by(ways, start, open, metric);
    return reach<true>(Ways::kAll, start, open, metric);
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
      cells[direction] = to != 0 ? shape.leading[direction] << lowest(to) : ~Bits{0};
    }
    return cells;
  }

  using Fronts = std::vector<std::array<Bits, 4>>;  // by shape and anchor
  std::shared_ptr<const Fronts> all_fronts(std::span<const Shape<Bits>> shapes) const {
    const auto all = std::make_shared<Fronts>(shapes.size() * size());
    for (std::size_t at = 0; at < shapes.size(); ++at) {
      for (const Cell anchor : Ones(shapes[at].anchors))
        (*all)[at * size() + anchor] = fronts(shapes[at], anchor);
    }
    return all;
  }

 private:
  constexpr Bits column_of(Cell cell) const { return first_column_ << cell % columns_; }

  constexpr void note_gaps_needed(Shape<Word>& shape, Direction way) const {
    const Word front = shape.leading[way];
    const int step = static_cast<int>(way < kLeft ? columns_ : 1) * (way % 2 == 0 ? -1 : 1);
    shape.slim &= std::popcount(front) <= 2;
    shape.departures[way] = shifted(shape.arrivals[way], opposite(way));
    shape.first_gap[way] = (step + std::countr_zero(front)) & 63;
    shape.last_gap[way] = (step + 63 - std::countl_zero(front)) & 63;
  }

  // Apart, so that the code for free pieces stays small.
  [[gnu::noinline]] constexpr Bits reach_by(Ways ways, Bits start, Bits open, Metric metric) const {
    return reach<false>(ways, start, open, metric);
  }

  template <bool kFree>
  [[gnu::always_inline]] constexpr Bits reach(Ways ways, Bits start, Bits open,
                                              Metric metric) const {
    Bits reached = (kFree ? around(start) : one_step(start, ways)) & open;
    if (metric == Metric::kStep || reached == open) return reached;
    if (metric == Metric::kSlide) {
      for (const Direction direction : kDirections) {
        if (!allows(ways, direction)) continue;
        for (Bits at = start; (at = shifted(at, direction) & open) != 0;) reached |= at;
      }
      return reached;
    }
    for (Bits fresh = reached; fresh != 0; reached |= fresh)
      fresh = (kFree ? around(fresh) : one_step(fresh, ways)) & open & ~reached;
    return reached;
  }

  constexpr Bits one_step(Bits cells, Ways ways) const {
    Bits next = 0;
    for (const Direction direction : kDirections) {
      if (allows(ways, direction)) next |= shifted(cells, direction);
    }
    return next;
  }

  unsigned rows_, columns_;
  Bits floor_, first_column_ = 0, last_column_ = 0;
};

}  // namespace leapslide::blocks
