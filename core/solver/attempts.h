// Runs the attempts of one search, each with stronger bounds than the last.
#pragma once

#include "search/a_star.h"

namespace leapslide {

// A* carries on with the new bounds; the others start again.
class Attempts {
 public:
  explicit Attempts(Search& search) : search_(search) {}

  Outcome run(Algorithm algorithm, const SearchState& start);

 private:
  Outcome run_a_star();

  Search& search_;
  std::unique_ptr<AStar> a_star_;
};

}  // namespace leapslide
