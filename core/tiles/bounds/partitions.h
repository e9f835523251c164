// The ways in which each board's tiles are shared out among patterns.
#pragma once

#include "tiles/tables/pattern.h"

namespace leapslide::tiles {

// Disjoint groups that cover every tile.
using Partition = std::vector<View>;

// Two partitions with tables of one size. On a square board the second is the reflection of the
// first, and for a goal with the blank in a corner it needs no tables of its own.
struct PatternSet {
  std::vector<Pattern> patterns() const;  // each once

  std::array<Partition, 2> partitions;
  bool large;  // worth having only if it is stored
};

// From the weakest to the strongest. Made on first use, and kept.
const std::vector<PatternSet>& pattern_sets(Shape shape, Cell blank_home);

}  // namespace leapslide::tiles
