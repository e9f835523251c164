// The order in which forward play with plain jumps may be taken to happen.
//
// The level of a place is the left-movers before it minus the right-movers before it. A gap rises
// by one level when a frog steps into it, and keeps its level when a frog jumps into it. Each
// crossing belongs to one level, and only a gap on that level can make it. docs/frogs.md derives
// the two facts that the search uses:
//   - if the lowest gap rises while its level has a crossing to make, the row is dead;
//   - if a row is solvable, some solution begins with a move into one of the lowest gaps.
#pragma once

#include "frogs/bounds/tally.h"

namespace leapslide::frogs {

class Levels {
 public:
  // The lowest level of the gaps that are not yet home, and how many of them are on it.
  struct Floor {
    unsigned level = ~0U, gaps = 0;
  };

  explicit Levels(const Goal& goal) : goal_(&goal), owed_(goal.counts().frogs() + 2) {}

  // Offset so that none is negative.
  unsigned level(Counts place) const { return goal_->counts().rights + place.lefts - place.rights; }
  bool is_home(Counts gap) const { return gap == goal_->place_of(Stone::kGap, gap.gaps); }

  Floor floor(std::span<const Counts> gaps) const {
    Floor low;
    for (const Counts gap : gaps) {
      if (is_home(gap) || level(gap) > low.level) continue;
      low = {level(gap), level(gap) == low.level ? low.gaps + 1 : 1};
    }
    return low;
  }

  void load(const PackedRow& row) {
    // The crossings of one left-mover fill a range of levels: mark its ends, then sum.
    std::ranges::fill(owed_, 0);
    row.for_each(Stone::kLeft, [&](Counts here) {
      ++owed_[level(here) + 1];
      --owed_[level(goal_->place_of(Stone::kLeft, here.lefts)) + 1];
    });
    std::partial_sum(owed_.begin(), owed_.end(), owed_.begin());
  }

  void add_crossings(Counts gap, int number) { owed_[level(gap)] += number; }

  // Whether a crossing is owed on a level that no gap can reach.
  bool stranded(Floor low) const {
    const auto end = owed_.begin() + std::min<std::size_t>(low.level, owed_.size());
    return std::any_of(owed_.begin(), end, [](int owed) { return owed != 0; });
  }
  bool stranded_by_step(Floor low, Counts gap) const {
    return low.gaps == 1 && level(gap) == low.level && owed_[low.level] != 0;
  }

 private:
  const Goal* goal_;
  std::vector<int> owed_;  // crossings, by level
};

}  // namespace leapslide::frogs
