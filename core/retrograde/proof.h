// Checks a table against its space, with none of the code that generated it.
#pragma once

#include "base/budget.h"
#include "puzzle/space.h"

namespace leapslide {

// Makes a reader of the table for one thread.
using ReaderFactory = std::function<std::unique_ptr<TableReader>()>;

// The census that the table's values give.
Census recount(const Space& space, const ReaderFactory& make_reader, Budget& budget);

// A rank that breaks one of these rules, or nothing if none does: a goal has distance 0; any
// other rank is one further than its best successor, or unsolvable if no successor is solvable.
// By induction on the distance, only the true distances keep them. Throws LimitError.
std::optional<Rank> find_flaw(const Space& space, const ReaderFactory& make_reader, Budget& budget);

}  // namespace leapslide
