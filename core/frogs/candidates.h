// The bounds of a frog search, and the tables that could serve it.
#pragma once

#include "frogs/rules.h"
#include "puzzle/abstractions.h"

namespace leapslide::frogs {

inline constexpr std::array<BoundInfo, 4> kBounds{
    {{"misplaced"}, {"crossings"}, {kPatternBound}, {"runs", false}}};

// The rows must outlive what is made from them.
struct Course {
  const Row &start, &goal;
  Rules rules;

  SearchTerms terms(BoundNames bounds) const;
  std::unique_ptr<SearchState> search_state(BoundNames bounds, const Budget& budget) const;
  Candidates pattern_candidates(BoundNames bounds) const;
};

// The pattern tables worth storing for this goal, if they can be generated within `memory`.
std::vector<std::string> pattern_tables(const Row& goal, const Rules& rules, std::uint64_t memory);

}  // namespace leapslide::frogs
