// Numbers the placements of some of the tiles, together with the region that holds the blank.
//
// The blank moves at no cost among the tiles that a pattern leaves out, so all the cells that it
// can reach are one state, and every move that remains costs one. Which cells the pattern covers
// and the blank's region make a skeleton; a rank is a skeleton and then an order of the tiles.
// A sideways move keeps the order, and all the orders of a skeleton have the same moves.
// These are the zero-aware pattern databases of Clausecker and Reinefeld, 2019.
#pragma once

#include "base/lazy.h"
#include "puzzle/table.h"
#include "tiles/tables/orders.h"

namespace leapslide::tiles {

struct Skeleton {
  // Stops, and returns true, once `visit` does.
  template <class Visitor>
  bool any_move(const Shape& shape, Visitor visit) const {
    for (const Cell from : each(shape.around(region) & tiles)) {
      for (const Cell to : each(shape.around(only(from)) & region)) {
        if (visit(Move{from, to})) return true;
      }
    }
    return false;
  }
  template <class Visitor>
  void for_each_move(const Shape& shape, Visitor visit) const {
    any_move(shape, [&](Move move) {
      visit(move);
      return false;
    });
  }

  Cells tiles, region;
};

struct Placement {
  Cells tiles;
  Cell blank;
  Order order;
};

// The pattern's cells after one tile's move, and the tile's place in reading order before and
// after.
struct Shift {
  Shift(Cells before, Move move)
      : tiles(before ^ only(move.from) ^ only(move.to)),
        from(count_before(before, move.from)),
        to(count_before(tiles, move.to)) {}

  Cells tiles;
  unsigned from, to;
};

class Ranking {
 public:
  // Whether this many tiles can be ranked: all those of a small board, or a pattern.
  static bool allows(Shape shape, unsigned tiles);
  // Made on first use, and kept.
  static const Ranking& of(Shape shape, unsigned tiles);
  // An upper bound on `size`, found without making the ranking.
  static Rank size_limit(Shape shape, unsigned tiles);

  Ranking(Shape shape, unsigned tiles);

  Rank size() const { return skeletons() * stride_; }
  Rank skeletons() const { return skeletons_.size(); }
  // The ranks of one skeleton: its orders, and then unused ones up to a multiple of 64.
  Rank stride() const { return stride_; }
  const Orders& orders() const { return orders_; }
  // Only for patterns of up to OrderMoves::kMaxTiles.
  const OrderMoves& order_moves() const { return order_moves_.get(orders_, shape_.columns()); }

  Rank rank(Placement placement) const {
    return rank(regions_of(placement.tiles), placement.blank, placement.order);
  }
  // The same in two steps, between which a search can fetch the regions.
  const DoubleWord& regions_of(Cells tiles) const {
    return regions_[low_ranks_[tiles & (only(half_) - 1)] + high_ranks_[tiles >> half_]];
  }
  Rank rank(DoubleWord regions, Cell blank, Order order) const {
    const Word region = low_half(regions >> kRegionBits * blank) & low_bits(kRegionBits);
    return (low_half(regions >> kFirstShift) + region) * stride_ + order;
  }
  Skeleton skeleton(Rank rank) const { return skeletons_[rank / stride_]; }
  // With the blank on the last cell of its region; nothing for an unused rank.
  std::optional<Placement> at(Rank rank) const;

 private:
  static constexpr unsigned kRegionBits = 4, kFirstShift = kRegionBits * kMaxCells;

  Shape shape_;
  Orders orders_;
  Rank stride_;
  // The rank of a set of cells among those of its size is the sum of a part for each half.
  unsigned half_;
  std::vector<std::uint32_t> low_ranks_, high_ranks_;
  // For each set of cells: the number of each cell's region, in kRegionBits bits a cell, and from
  // bit kFirstShift up the index of the set's first skeleton.
  Buffer<DoubleWord> regions_;
  std::vector<Skeleton> skeletons_;
  Lazy<OrderMoves> order_moves_;
};

}  // namespace leapslide::tiles
