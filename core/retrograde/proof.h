// Checks a table against its space, with none of the code that generated it.
#pragma once

#include "base/budget.h"
#include "puzzle/space.h"
#include "puzzle/table_reader.h"

namespace leapslide {

// Counts the positions at each distance in the parts of a table that it is shown.
class Recount {
 public:
  Recount(const Space& space, unsigned threads) : space_(space), counts_(threads) {}

  void add(const TablePart& part, unsigned worker);
  Census census() const;

 private:
  const Space& space_;
  std::vector<std::vector<std::uint64_t>> counts_;  // by worker, then by distance
};

// A rank that breaks one of these rules, or nothing if none does: a goal has distance 0; any
// other rank is one further than its best successor, or unsolvable if no successor is solvable.
// By induction on the distance, only the true distances keep them. Throws LimitError.
std::optional<Rank> find_flaw(const Space& space, TableReader& table, Budget& budget);

}  // namespace leapslide
