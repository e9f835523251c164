// Chooses which melts to generate and which to search with.
#pragma once

#include "blocks/melt/pattern_bound.h"

namespace leapslide::blocks {

struct PatternChoice {
  std::vector<Pattern> patterns;
  std::uint64_t patience = 0;  // as in SearchPlan
};

// The tables for one attempt at a search: every one that applies, stored or not, and whose cost
// the attempts so far have justified.
PatternChoice choose_patterns(const PieceSet& set, TableSource& tables, unsigned attempt);

// The tables worth storing for puzzles like this one that can be generated within `memory`.
std::vector<std::string> melts_to_build(const PieceSet& set, std::uint64_t memory);

}  // namespace leapslide::blocks
