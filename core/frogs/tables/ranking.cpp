#include "frogs/tables/ranking.h"

#include <mutex>

namespace leapslide::frogs {
namespace {

// Half of the lopsided placements, and all of the symmetric ones.
Word folded_size(unsigned cells, unsigned gaps) {
  const Word symmetric = cells % 2 == 0 && gaps % 2 == 1 ? 0 : choose(cells / 2, gaps / 2);
  return (choose(cells, gaps) + symmetric) / 2;
}

// Folded placements are ordered by their two end cells: a gap at the top only, which leaves the
// inner cells free; then no gap, then two, either of which leaves the inner cells folded.
Word folded_rank(Word mask, unsigned cells, unsigned gaps) {
  Word rank = 0;
  for (; cells >= 2; cells -= 2) {
    const bool top = (mask >> (cells - 1)) != 0, bottom = (mask & 1) != 0;
    mask = mask >> 1 & low_bits(cells - 2);
    if (top != bottom) return rank + subset_rank(mask);
    rank += choose(cells - 2, gaps - 1);
    if (top) {
      rank += folded_size(cells - 2, gaps);
      gaps -= 2;
    }
  }
  return rank;
}

Word folded_at(Word rank, unsigned cells, unsigned gaps) {
  if (cells < 2) return gaps;
  const unsigned inner = cells - 2;
  const Word top = bit(cells - 1), lopsided = choose(inner, gaps - 1);
  if (rank < lopsided) return top | subset_at(rank, gaps - 1, inner) << 1;
  rank -= lopsided;
  const Word neither = folded_size(inner, gaps);
  if (rank < neither) return folded_at(rank, inner, gaps) << 1;
  return top | folded_at(rank - neither, inner, gaps - 2) << 1 | 1;
}

}  // namespace

Placements::Placements(Counts counts, bool folded)
    : cells_(counts.cells()), gaps_(counts.gaps), folded_(folded) {}

Word Placements::size() const {
  return folded_ ? folded_size(cells_, gaps_) : choose(cells_, gaps_);
}

// A lone gap, folded, is ranked by how far it is from an end. A proof asks this at every move.
Word Placements::rank(Word gaps) const {
  if (folded_ && gaps_ == 1) return std::min(lowest(gaps), cells_ - 1 - lowest(gaps));
  return folded_ ? folded_rank(gaps, cells_, gaps_) : subset_rank(gaps);
}

Word Placements::at(Word rank) const {
  if (folded_ && gaps_ == 1) return bit(cells_ - 1 - rank);
  return folded_ ? folded_at(rank, cells_, gaps_) : subset_at(rank, gaps_, cells_);
}

bool Placements::stands_for_two(Word rank) const {
  if (!folded_) return false;
  if (gaps_ == 1) return rank < cells_ / 2;  // the census asks for every set, so this is hot
  return std::is_gt(against_mirror(at(rank)));
}

Orders::Orders(Counts counts)
    : frogs_(counts.frogs()),
      rights_(counts.rights),
      low_width_(std::min(frogs_, kLowWidth)),
      lows_(lows_of_width(low_width_)) {}

const Orders::Lows& Orders::lows_of_width(unsigned width) {
  static std::array<Lows, kLowWidth + 1> tables;
  static std::array<std::once_flag, kLowWidth + 1> made;
  Lows& lows = tables[width];
  std::call_once(made[width], [&] {
    // A counting sort by the number of right-movers, then by the sum of their places.
    constexpr unsigned kSums = kLowWidth * kLowWidth / 2;
    std::vector<std::uint16_t> keys(bit(width)), next((kLowWidth + 1) * kSums);
    for (Word low = 1; low < keys.size(); ++low) {
      keys[low] = keys[low & (low - 1)] + kSums + lowest(low);
    }
    for (const unsigned key : keys) ++next[key];
    std::exclusive_scan(next.begin(), next.end(), next.begin(), 0);
    for (unsigned rights = 0; rights <= width; ++rights) lows.first[rights] = next[rights * kSums];
    lows.sorted.resize(keys.size());
    lows.place.resize(keys.size());
    for (Word low = 0; low < keys.size(); ++low) {
      const unsigned index = next[keys[low]]++;
      lows.sorted[index] = low;
      lows.place[low] = index - lows.first[count(low)];
    }
  });
  return lows;
}

Orders::Run Orders::run_of(Word rank) const {
  Word place = rank;
  unsigned rights = rights_;
  const Word high = take_high_members(place, rights, frogs_, low_width_);
  const Word begin = rank - place;
  return {begin, begin + choose(low_width_, rights), high, &lows_.sorted[lows_.first[rights]]};
}

bool Ranking::fits(Counts counts) {
  if (counts.cells() > kShortRowCells) return false;
  const DoubleWord orders = choose(counts.frogs(), counts.rights) + 63;
  return orders * choose(counts.cells(), counts.gaps) < bit(62);
}

Ranking::Ranking(const Row& goal)
    : counts_(counts_of(goal)),
      placements_(counts_, goal == mirrored(goal)),
      orders_(counts_),
      stride_((orders_.size() + 63) / 64 * 64) {}

Rank Ranking::rank(ShortRow row) const {
  const unsigned cells = counts_.cells();
  if (std::is_lt(placements_.against_mirror(row.gaps(cells)))) row = row.mirrored(cells);
  return placements_.rank(row.gaps(cells)) * stride_ + orders_.rank(row.colours());
}

std::optional<ShortRow> Ranking::at(Rank rank) const {
  const Word order = rank % stride_;
  if (order >= orders_.size()) return std::nullopt;
  const Word frogs = low_bits(counts_.cells()) & ~placements_.at(rank / stride_);
  return ShortRow::of(frogs, orders_.run_of(order).at(order));
}

}  // namespace leapslide::frogs
