// The abstractions: a few neighbouring cells, with the rest of the row left open.
#pragma once

#include "frogs/short_row.h"
#include "frogs/subsets.h"
#include "frogs/table_name.h"
#include "puzzle/space.h"

namespace leapslide::frogs {

// Numbers every filling of `width` cells that has at most `gaps` gaps.
class Fillings {
 public:
  static constexpr unsigned kMaxWidth = 30;

  Fillings(unsigned width, unsigned gaps);

  Rank size() const { return first_[width_ + 1]; }
  Rank rank(ShortRow cells) const {
    const Word gaps = cells.gaps(width_);
    const unsigned number = count(gaps);
    return first_[number] + (subset_rank(gaps) << (width_ - number) | cells.colours());
  }
  ShortRow at(Rank rank) const;

 private:
  unsigned width_;
  std::array<Rank, kMaxWidth + 2> first_{};  // by number of gaps
};

// Cells anywhere in a row, and the little that is known of both sides.
struct Window {
  ShortRow cells;
  unsigned gaps_before = 0;    // the gaps that are neither there nor inside lie after
  bool rights_before = false;  // whether a right-mover has yet to come in from the left
  bool lefts_after = false;    // whether a left-mover has yet to come in from the right

  // The ranks that share a filling.
  static constexpr unsigned sides(unsigned gaps) { return 4 * (gaps + 1); }

  Rank rank(const Fillings& fillings, unsigned gaps) const {
    return fillings.rank(cells) * sides(gaps) + 4 * gaps_before + 2 * rights_before + lefts_after;
  }
};

// Whether the window or end table `name` can be ranked, and no jump clears it whole.
bool is_usable_pattern(const TableName& name);

// Forward-only play as one window sees it. A row with an unsolvable window is dead.
std::unique_ptr<Space> window_space(const TableName& name);

// Play as the first cells of a row see it, ranked by Fillings. Only the moves that land in those
// cells are counted, so the distances of a row's two ends may be added.
std::unique_ptr<Space> end_space(const TableName& name);

}  // namespace leapslide::frogs
