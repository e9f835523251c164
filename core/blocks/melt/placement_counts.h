// Ranks placements as the graph of `Placements` does, from a table of counts that takes a small
// part of that graph's time to make. A rank takes a few times as long, and there is no way back
// from it.
#pragma once

#include <span>

#include "base/budget.h"
#include "blocks/piece_set.h"
#include "puzzle/table.h"

namespace leapslide::blocks {

// A *front* is the cells that are still open when those before some cell are settled, and a *stock*
// is the pieces still to be laid. The table has the ways to lay each stock on each front, if that
// leaves no more cells free than the puzzle has.
template <class Bits>
class PlacementCounts {
 public:
  // Nothing if the table would be large, or take more than `room` bytes.
  static std::optional<PlacementCounts> of(const Grid<Bits>& grid, std::span<const Kind> kinds,
                                           Budget& budget, std::uint64_t room);

  std::uint64_t bytes() const { return sizeof(Index) * (counts_.size() + fronts_.size()); }
  Rank size() const { return counts_[row(0, 0) + full_stock_]; }
  // `anchors` has one bitboard for each kind.
  Rank rank(const Bits* anchors) const;

 private:
  using Index = std::uint32_t;
  class Builder;
  static constexpr Index kNone = ~Index{0};

  // Where a front's counts are, by stock, once its first cell is settled in a way: 0 for the front
  // itself, and 1 + kind for what is left when a piece is anchored there. A piece that does not fit
  // leads to zeros.
  Index row(Index front, unsigned way) const { return rows_[front * (kinds_ + 1) + way]; }
  // Likewise the front that follows. Way 0 leaves the cell free.
  Index next(Index front, unsigned way) const { return fronts_[front * (kinds_ + 1) + way]; }
  Index without(Index stock, unsigned kind) const { return fewer_[stock * kinds_ + kind]; }

  std::vector<Bits> shapes_;
  Bits floor_ = 0;
  unsigned kinds_ = 0, free_cells_ = 0;
  Index full_stock_ = 0;
  std::vector<Index> fewer_, fronts_, rows_, counts_;
};

}  // namespace leapslide::blocks
