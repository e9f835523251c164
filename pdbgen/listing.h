// Prints a line for each position of a table, as CSV or as JSON Lines.
#pragma once

#include "base/budget.h"
#include "puzzle/model.h"
#include "puzzle/space.h"

namespace leapslide::pdbgen {

struct Listing {
  bool as_json = false, with_unsolvable = false;
  // If these are given, only the positions that have this puzzle's pieces, as it would write them.
  const Puzzle* model = nullptr;
  const Ranker* ranker = nullptr;

  void print(const Space& space, TableReader& table, Budget& budget) const;
};

}  // namespace leapslide::pdbgen
