// A block position as bitboards: the anchors of each kind, and the gaps.
#pragma once

#include "base/wide_vectors.h"
#include "blocks/piece_set.h"

namespace leapslide::blocks {

template <class Bits>
class Position {
 public:
  // With `backward`, its moves are the set's moves taken back.
  explicit Position(const PieceSet& set, bool backward = false)
      : grid_(set.board.grid<Bits>()), metric_(set.metric) {
    shapes_.reserve(set.kinds.size());
    anchors_.reserve(set.kinds.size());
    for (unsigned kind = 0; kind < set.kinds.size(); ++kind) {
      const PieceType& type = set.kinds[kind].type;
      shapes_.push_back(grid_.shape_of(backward ? reversed(type) : type));
      anchors_.push_back(static_cast<Bits>(set.anchors[kind]));
      // Each place that a piece can reach is anchored on a gap or on one of its own cells.
      max_moves_ += set.kinds[kind].pieces * (set.gaps + count(shapes_[kind].cells) - 1);
    }
    place([&](unsigned kind) { return anchors_[kind]; });

    if (!std::ranges::all_of(shapes_, &Shape<Bits>::slim)) fronts_ = grid_.all_fronts(shapes_);
  }

  const Grid<Bits>& grid() const { return grid_; }
  Metric metric() const { return metric_; }
  unsigned kinds() const { return shapes_.size(); }
  const Shape<Bits>& shape(unsigned kind) const { return shapes_[kind]; }
  Bits anchors(unsigned kind) const { return anchors_[kind]; }
  Bits gaps() const { return gaps_; }
  Bits occupied() const { return grid_.floor() ^ gaps_; }

  // The kind of the piece anchored at this cell.
  unsigned kind_at(Cell anchor) const {
    unsigned found = 0;
    for (unsigned kind = 1; kind < kinds(); ++kind)
      found += kind * unsigned{has_bit(anchors_[kind], anchor)};
    return found;
  }
  // The cells that a move empties or fills.
  Bits changed_by(unsigned kind, Move move) const {
    return shapes_[kind].at(move.from) ^ shapes_[kind].at(move.to);
  }

  std::size_t max_moves() const { return max_moves_; }
  // Writes the moves of the pieces that are not anchored in `resting`, and returns their number.
  LEAPSLIDE_WIDE_VECTORS std::size_t moves(Move* out, Bits resting = 0) const {
    Move* end = out;
    // Listing the kinds that can move first avoids a badly predicted branch for each kind.
    struct Able {
      Bits pieces;
      unsigned kind;
    };
    std::array<Able, kBitsIn<Bits>> able;
    unsigned found = 0;
    for (unsigned kind = 0; kind < kinds(); ++kind) {
      able[found] = {movable(kind) & ~resting, kind};
      found += able[found].pieces != 0;
    }
    for (const auto& [pieces, kind] : std::span(able).first(found)) {
      for (const Cell from : Ones(pieces)) {
        for (const Cell to : Ones(grid_.destinations(shapes_[kind], from, gaps_, metric_)))
          *end++ = {from, to};
      }
    }
    return end - out;
  }

  void apply(unsigned kind, Move move) {
    anchors_[kind] ^= bit<Bits>(move.from) | bit<Bits>(move.to);
    gaps_ ^= changed_by(kind, move);
  }

  // Puts each kind's pieces on `anchors_of(kind)`.
  template <class AnchorsOf>
  void place(const AnchorsOf& anchors_of) {
    Bits gaps = grid_.floor();
    for (unsigned kind = 0; kind < kinds(); ++kind) {
      anchors_[kind] = anchors_of(kind);
      gaps ^= shapes_[kind].covered_by(anchors_[kind]);
    }
    gaps_ = gaps;
  }

  // Rearranges the singles of one kind and the gaps among the cells that they have now.
  void put_singles(unsigned kind, Bits cells, Bits gaps) {
    anchors_[kind] = cells ^ gaps;
    gaps_ = gaps;
  }

 private:
  // For a kind with one piece, looking up its four fronts is quicker than a loop of shifts.
  Bits movable(unsigned kind) const {
    const Bits pieces = anchors_[kind];
    if (shapes_[kind].slim || count(pieces) > 1) return grid_.movable(shapes_[kind], pieces, gaps_);
    bool free = false;
    for (const Bits front : (*fronts_)[kind * grid_.size() + lowest(pieces)])
      free |= (front & ~gaps_) == 0;
    return pieces & -Bits{free};
  }

  Grid<Bits> grid_;
  Metric metric_;
  std::vector<Shape<Bits>> shapes_;
  std::vector<Bits> anchors_;
  std::shared_ptr<const typename Grid<Bits>::Fronts> fronts_;
  Bits gaps_ = 0;
  std::size_t max_moves_ = 0;
};

}  // namespace leapslide::blocks
