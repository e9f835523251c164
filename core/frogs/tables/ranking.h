// A perfect rank for rows with given counts: where the gaps lie, then the order of the colours.
//
//   >_<<>   =   placement 01000   x   colours 1001
//
// A step changes only the placement, and a jump changes the colours only where it happens.
#pragma once

#include <compare>
#include <optional>

#include "base/subsets.h"
#include "frogs/short_row.h"
#include "puzzle/table.h"

namespace leapslide::frogs {

// The ways to place the gaps. If `folded`, of two mirror images only the greater mask is numbered.
class Placements {
 public:
  Placements(Counts counts, bool folded);

  Word size() const;
  Word rank(Word gaps) const;
  Word at(Word rank) const;
  bool stands_for_two(Word rank) const;

  // How a placement compares with its mirror image; always greater unless folded.
  std::strong_ordering against_mirror(Word gaps) const {
    return folded_ ? gaps <=> reversed(gaps, cells_) : std::strong_ordering::greater;
  }

 private:
  unsigned cells_, gaps_;
  bool folded_;
};

// The orders of the colours, as masks of the right-movers. Orders that differ only in their low
// bits form a run of ranks. Within a run they are sorted by their crossings, so that neighbours
// are about as far from the goal: they share layers of the BFS, and pack well.
class Orders {
 public:
  struct Run {
    Word begin = 0, end = 0;
    Word high = 0;
    const std::uint16_t* lows = nullptr;

    Word at(Word rank) const { return high | lows[rank - begin]; }
  };

  explicit Orders(Counts counts);

  Word size() const { return choose(frogs_, rights_); }
  Word low_mask() const { return low_bits(low_width_); }
  Word run_begin(Word colours) const {
    return subset_rank(colours & ~low_mask(), count(colours & low_mask()));
  }
  Word place_in_run(Word colours) const { return lows_.place[colours & low_mask()]; }
  Word rank(Word colours) const { return run_begin(colours) + place_in_run(colours); }
  Run run_of(Word rank) const;
  Word mirrored(Word colours) const { return reversed(~colours, frogs_); }

 private:
  static constexpr unsigned kLowWidth = 12;
  struct Lows {
    std::vector<std::uint16_t> sorted, place;
    std::array<std::uint16_t, kLowWidth + 1> first{};  // in `sorted`, by number of right-movers
  };
  static const Lows& lows_of_width(unsigned width);

  unsigned frogs_, rights_, low_width_;
  const Lows& lows_;
};

class Ranking {
 public:
  // Whether rows with these counts can be ranked.
  static bool fits(Counts counts);

  // If the goal is its own mirror image, a row and its mirror image share a rank, unless their
  // gaps lie alike.
  explicit Ranking(const Row& goal);

  Counts counts() const { return counts_; }
  const Placements& placements() const { return placements_; }
  const Orders& orders() const { return orders_; }

  // The ranks of a placement are padded to whole RankSets, so a few stand for no row.
  Rank stride() const { return stride_; }
  Rank size() const { return placements_.size() * stride_; }
  Rank rank(ShortRow row) const;
  std::optional<ShortRow> at(Rank rank) const;

 private:
  Counts counts_;
  Placements placements_;
  Orders orders_;
  Rank stride_;
};

}  // namespace leapslide::frogs
