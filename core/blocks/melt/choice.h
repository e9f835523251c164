// Chooses which melts to search with.
#pragma once

#include "blocks/melt/pattern_bound.h"
#include "puzzle/table_source.h"

namespace leapslide::blocks {

struct PatternChoice {
  std::vector<Pattern> patterns;
  std::uint64_t node_limit = 0;  // both as in SearchPlan
  std::vector<std::string> awaited;
};

// The tables for one attempt at a search: every one that applies, stored or not, and whose cost
// the attempts so far have justified.
PatternChoice choose_patterns(const PieceSet& set, TableSource& tables, unsigned attempt);

}  // namespace leapslide::blocks
