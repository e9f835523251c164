// The ways in which each board's tiles are shared out among patterns.
#pragma once

#include "tiles/tables/pattern.h"

namespace leapslide::tiles {

// Disjoint groups that cover every tile.
using Partition = std::vector<View>;

// Two partitions with tables of one size, or many. On a square board every second one is the
// reflection of the one before, and for a goal with the blank in a corner it needs no tables of its
// own.
struct PatternSet {
  static constexpr unsigned kManyPartitions = 4;

  std::vector<Pattern> patterns() const;  // each once

  std::vector<Partition> partitions;
  bool large;  // worth having only if it is stored
};

// From the weakest to the strongest. Made on first use, and kept.
const std::vector<PatternSet>& pattern_sets(Shape shape, Cell blank_home);

}  // namespace leapslide::tiles
