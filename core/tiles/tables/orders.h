// Numbers the orders in which a pattern's tiles can stand, in reading order.
#pragma once

#include "base/buffer.h"
#include "tiles/board.h"

namespace leapslide::tiles {

using Order = std::uint32_t;
using Sequence = CellMap;  // a permutation of the numbers below the count of tiles

// The sorted order is 0. The even permutations come before the odd ones, so that the unsolvable
// half of an exact table lies in long runs; within each half the order is lexicographic.
class Orders {
 public:
  static constexpr unsigned kMaxTiles = 11;

  explicit Orders(unsigned tiles);

  unsigned tiles() const { return tiles_; }
  Order size() const { return size_; }

  Order of(const Sequence& sequence) const;
  Sequence at(Order order) const;
  // The order after the tile at place `from` is taken out and put back at place `to`.
  Order moved(Order order, unsigned from, unsigned to) const;

 private:
  // For each place, how many later tiles are smaller: the Lehmer code. The last place comes first.
  using Digits = std::array<std::uint8_t, kMaxTiles>;
  Digits decode(Order order) const;
  Order encode(const Digits& digits) const;

  unsigned tiles_;
  Order size_ = 1;
};

// `Orders::moved` as a table, for the moves that pass fewer than `reach` tiles.
class OrderMoves {
 public:
  static constexpr unsigned kMaxTiles = 8;

  OrderMoves(const Orders& orders, unsigned reach);

  const std::uint16_t* row(unsigned from, unsigned to) const { return &moved_[start(from, to)]; }

 private:
  std::size_t start(unsigned from, unsigned to) const { return (from * kMaxTiles + to) * size_; }

  Order size_;
  Buffer<std::uint16_t> moved_;
};

}  // namespace leapslide::tiles
