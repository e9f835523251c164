// A* with the attempts' heuristics, one after another, for as long as it is the best search.
#pragma once

#include "search/a_star.h"

namespace leapslide {

class GuidedSearch {
 public:
  GuidedSearch(Search& search, bool may_hand_over)
      : search_(search), may_hand_over_(may_hand_over) {}

  // Runs to the search's node limit or, if it is given up for the frontier search, less far.
  Outcome run(const SearchState& start);
  bool has_handed_over() const { return !a_star_; }

 private:
  // A search that has come this far is worth the frontier search's setting up.
  static constexpr std::uint64_t kLongSearch = 1 << 16;

  Outcome run_patiently(const SearchState& start);
  Outcome run_to(std::uint64_t node_limit, const SearchState& start);

  Search& search_;
  bool may_hand_over_;
  std::optional<AStar> a_star_;
  std::uint64_t next_doubling_ = kLongSearch / 2;
  Distance bound_at_doubling_ = 0;
};

}  // namespace leapslide
