#include "tiles/tables/ranking.h"

#include "base/subsets.h"

namespace leapslide::tiles {
namespace {

Rank stride_of(const Orders& orders) { return (orders.size() + 63) / 64 * 64; }

}  // namespace

bool Ranking::allows(Shape shape, unsigned tiles) {
  if (tiles == 0 || tiles >= shape.size()) return false;
  return tiles <= (tiles == shape.last() ? Orders::kMaxTiles : OrderMoves::kMaxTiles);
}

const Ranking& Ranking::of(Shape shape, unsigned tiles) {
  using ByTiles = std::array<Lazy<Ranking>, Orders::kMaxTiles + 1>;
  static const std::array<std::array<ByTiles, kMaxSide + 1>, kMaxSide + 1> made;
  return made[shape.rows()][shape.columns()][tiles].get(shape, tiles);
}

// A set has no more regions than free cells. On average it has far fewer, growing with the square
// of the share that it covers, and sooner where a few tiles can cut the board. A test checks the
// factor.
Rank Ranking::size_limit(Shape shape, unsigned tiles) {
  const Rank cells = shape.size(), sets = choose(cells, tiles);
  const bool thin = std::min(shape.rows(), shape.columns()) == 2;
  const Rank factor = !shape.is_long() ? 10 : thin ? 2 * cells : 14;
  const Rank skeletons = sets + sets * factor * tiles * tiles / (cells * cells);
  return std::min(skeletons, sets * (cells - tiles)) * stride_of(Orders(tiles));
}

Ranking::Ranking(Shape shape, unsigned tiles)
    : shape_(shape),
      orders_(tiles),
      stride_(stride_of(orders_)),
      half_(shape.size() / 2),
      low_ranks_(bit(half_)),
      high_ranks_(bit(shape.size() - half_)),
      regions_(choose(shape.size(), tiles)) {
  for (Word low = 0; low < low_ranks_.size(); ++low) low_ranks_[low] = subset_rank(low);
  for (Word high = 0; high < high_ranks_.size(); ++high) {
    if (count(high) <= tiles) high_ranks_[high] = subset_rank(high << half_, tiles - count(high));
  }
  Word set = low_bits(tiles);
  for (DoubleWord& regions : regions_.span()) {
    regions = DoubleWord{skeletons_.size()} << kFirstShift;
    Cells free = shape.all() & ~set;
    for (unsigned number = 0; free != 0; ++number) {
      const Cells region = shape.region(highest(free), set);
      skeletons_.push_back({static_cast<Cells>(set), region});
      for (const Cell cell : each(number == 0 ? 0 : region)) {
        regions |= DoubleWord{number} << kRegionBits * cell;
      }
      free ^= region;
    }
    set = next_subset(set);
  }
}

std::optional<Placement> Ranking::at(Rank rank) const {
  const Order order = rank % stride_;
  if (order >= orders_.size()) return std::nullopt;
  const auto [tiles, region] = skeleton(rank);
  return Placement{tiles, highest(region), order};
}

}  // namespace leapslide::tiles
